/** The theme's manner: flat colours, one darker band below, a thick outline and a face. */
import { circle, ellipse } from '../art/paths.ts'
import { clipped, fill, moved, stroke, type Drawing } from '../art/svg.ts'

export type Hue = readonly [light: string, main: string, dark: string]

export const DEEP = '#06303d'
export const BOARD = '#0a4656'
export const FOAM = '#f4fffb'
export const SAND: Hue = ['#fff3cf', '#f3d79b', '#cfa563']
export const WOOD: Hue = ['#d9b48a', '#b4875a', '#7d5636']
export const ROCK: Hue = ['#9db7bb', '#6c8a92', '#48636d']
export const HUES = {
  yellow: ['#fff09a', '#ffd23c', '#ee9f1e'],
  green: ['#b9f58a', '#62d24e', '#2d9b4a'],
  red: ['#ffa89a', '#f8574c', '#c62f43'],
  blue: ['#9fd0ff', '#3f8dfa', '#2a57cc'],
  purple: ['#dfb4ff', '#ab68f2', '#7640c4'],
  orange: ['#ffcf94', '#ff9430', '#d95f1a'],
  pink: ['#ffdcec', '#ff9ac8', '#e060a0'],
  cyan: ['#effffe', '#9ff0f0', '#4fbfd2'],
} satisfies Record<string, Hue>

/** `markings` stay inside the shape. */
export function body(path: string, [, main, dark]: Hue, ...markings: Drawing[]): Drawing {
  return [stroke(path, DEEP, 5.5), clipped(path, fill(path, dark), moved(-1.5, -5, fill(path, main)), markings)]
}

export function face(x: number, y: number, spread = 9, isBlinking = false): Drawing {
  const eye = (at: number): Drawing =>
    isBlinking
      ? stroke(`M${at - 4} ${y}q4 4 8 0`, DEEP, 2.4)
      : [
          fill(circle(at, y, 6.2), FOAM),
          fill(circle(at + 0.4, y + 0.6, 3.9), DEEP),
          fill(circle(at - 1, y - 1, 1.4), FOAM),
        ]
  const cheeks = ellipse(x - spread - 5, y + 8, 3.4, 2.1) + ellipse(x + spread + 5, y + 8, 3.4, 2.1)
  return [
    eye(x - spread),
    eye(x + spread),
    fill(cheeks, '#ff4f7860'),
    stroke(`M${x - 4} ${y + 8}q4 4.5 8 0`, DEEP, 2.2),
  ]
}

export function bubble(x: number, y: number, radius: number): Drawing {
  const shine = `M${x - radius * 0.6} ${y - radius * 0.1}q${radius * 0.05} ${-radius * 0.45} ${radius * 0.5} ${-radius * 0.5}`
  const ball = circle(x, y, radius)
  return [fill(ball, '#ffffff28'), stroke(ball, '#ffffffb0', radius * 0.13), stroke(shine, FOAM, radius * 0.16)]
}
