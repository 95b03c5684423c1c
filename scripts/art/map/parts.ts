/** What the things beside a map's road are built from. Each stands on the ground at y = 88. */
import { GOLD, WOOD, type Tones } from '../palette.ts'
import { box, circle, ellipse } from '../paths.ts'
import { clipped, downward, fill, moved, outlined, outward, stroke, type Drawing } from '../svg.ts'

export const tones = (deep: string, dark: string, main: string, light: string, pale = light): Tones => ({
  deep,
  dark,
  main,
  light,
  pale,
})

export const LEAF = tones('#12452f', '#23804a', '#3fae54', '#7fd66a')
export const FIR = tones('#0d3538', '#17625a', '#23896b', '#4fb584')
export const ROCK = tones('#33335a', '#6f7198', '#9a9cbd', '#c9cbe2')
export const PLASTER = tones('#5a3424', '#e3c49c', '#fdeccb', '#fffaf0')
export const SNOW = tones('#4a5a94', '#bccdf2', '#f4f8ff', '#ffffff')

export const shadow = (rx: number, y = 88): string => fill(ellipse(52, y, rx, rx * 0.24), '#10082c38')

/** Shapes that melt into one, lit from the top left. */
export function lump(paths: string | readonly string[], { deep, dark, main }: Tones, edge = 1.3, shade = 4): Drawing {
  const all = [paths].flat()
  return [
    all.map((path) => stroke(path, deep, 2 * edge)),
    all.map((path) => clipped(path, fill(path, dark), moved(-shade * 0.7, -shade, fill(path, main)))),
  ]
}

/** An outlined shape whose markings stay inside it, and whose right side is in shade from `turn` on. */
export function wall(path: string, { deep, main }: Tones, turn: number, ...markings: Drawing[]): Drawing {
  return [outlined(path, main, deep, 0.9), clipped(path, markings, fill(box(turn, 0, 100, 100), '#2a105026'))]
}

export const halo = (x: number, y: number, radius: number, colour = '#ffe38f'): string =>
  fill(circle(x, y, radius), outward(`${colour}b0`, `${colour}00`))

export const arch = (x: number, y: number, width: number, height: number): string =>
  `M${x - width / 2} ${y + height}V${y + width / 2}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y + height}Z`

export function litWindow(x: number, y: number, width: number, height = width * 1.3): Drawing {
  return [
    outlined(arch(x, y, width, height), downward(GOLD.pale, GOLD.main), WOOD.deep, 0.8),
    stroke(`M${x} ${y}v${height}M${x - width / 2} ${y + height * 0.55}h${width}`, WOOD.deep, 0.8),
  ]
}

export const door = (x: number, width: number, height: number): Drawing =>
  outlined(arch(x, 88 - height, width, height), WOOD.dark, WOOD.deep, 0.8)

export function tree(leaf: Tones, ...fruit: Drawing[]): Drawing {
  return [
    shadow(28),
    lump('M44 88Q47 74 45 60H56Q54 74 58 88Q51 91 44 88Z', WOOD, 1.3, 3),
    lump([circle(50, 29, 21), circle(30, 47, 17), circle(70, 47, 17), ellipse(50, 53, 20, 17)], leaf),
    fill(ellipse(42, 19, 7, 4) + ellipse(23, 41, 4, 3) + ellipse(44, 44, 5, 3), leaf.light),
    fruit,
  ]
}

export function pine(leaf: Tones, cap?: Tones): Drawing {
  const tier = (top: number, reach: number, depth: number): Drawing => {
    const path = `M50 ${top}Q${50 + reach * 0.4} ${top + depth * 0.6} ${50 + reach} ${top + depth}Q50 ${top + depth + 11} ${50 - reach} ${top + depth}Q${50 - reach * 0.4} ${top + depth * 0.6} 50 ${top}Z`
    const snow = cap && [38, 50, 62].map((x) => fill(ellipse(x, top + depth * 0.35, 8, depth * 0.42), cap.main))
    return wall(path, leaf, 52, snow ?? stroke(`M46 ${top + 12}L${56 - reach} ${top + depth - 1}`, leaf.light, 2.2))
  }
  return [shadow(24), lump(box(45, 72, 10, 17, 3), WOOD, 1.2, 2), tier(38, 30, 35), tier(22, 24, 31), tier(6, 17, 28)]
}

export function cottage(roof: Tones, walls = PLASTER): Drawing {
  return [
    shadow(40),
    wall(box(63, 18, 9, 22, 1), ROCK, 68),
    wall(box(20, 50, 60, 38, 2), walls, 66),
    wall(
      'M11 56L27 27H73L89 56Q50 61 11 56Z',
      roof,
      68,
      stroke('M10 38H90M10 48H90', roof.dark, 1.2),
      stroke('M29 30H71', roof.light, 2),
    ),
    door(50, 13, 22),
    litWindow(32, 65, 10),
    litWindow(68, 65, 10),
  ]
}
