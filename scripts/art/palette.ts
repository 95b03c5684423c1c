import { clamp, mix } from '../../engine/geometry.ts'
import { cyclic, times } from './paths.ts'
import { bevel, downward, outlined, type Drawing } from './svg.ts'

export const INK = '#120b2e'
export const BOARD = '#221a52'
export const CREAM = '#fff6e5'
export const WHITE = '#ffffff'
export const CLEAR = '#ffffff00'

/** The tones of one material. Shadows lean in hue as well as darken, which keeps them rich. */
export interface Tones {
  deep: string
  dark: string
  main: string
  light: string
  pale: string
}

export function tones(deep: string, dark: string, main: string, light: string, pale: string): Tones {
  return { deep, dark, main, light, pale }
}

export const HUES = {
  red: tones('#54061e', '#ac0c2e', '#f42a3c', '#ff7268', '#ffd0c2'),
  orange: tones('#66220a', '#d04e08', '#ff8a1e', '#ffb855', '#ffecc0'),
  yellow: tones('#70400a', '#e89a0c', '#ffd92e', '#fff07a', '#fffde0'),
  green: tones('#06402c', '#0c9044', '#2fd058', '#8cf278', '#e2ffcc'),
  cyan: tones('#0e4a6e', '#38b2dc', '#8cecf8', '#c8fbff', '#ffffff'),
  blue: tones('#0a1c68', '#1448cc', '#2b84ff', '#6cbcff', '#d4f0ff'),
  purple: tones('#300a68', '#6c1ed0', '#a548f8', '#ce8cff', '#f4dcff'),
  pink: tones('#661048', '#dc3892', '#ff78bc', '#ffacd6', '#ffeaf5'),
}

export const GOLD = tones('#4e2a0c', '#d88a1e', '#ffc94d', '#ffe38f', '#fff8d8')
export const ROSE = tones('#520c34', '#c42c68', '#ff5d8f', '#ff92b4', '#ffdce8')
export const MINT = tones('#07402f', '#149a66', '#3ddc97', '#8af5c0', '#dcffee')
export const VIOLET = tones('#1b1440', '#3b2890', '#5f45cf', '#8568ee', '#cfc0ff')
export const STEEL = tones('#1c1c36', '#626b8e', '#a4aecb', '#d6def0', '#ffffff')
export const STONE = tones('#15142a', '#3f415c', '#676b88', '#9296b0', '#c6c9dc')
export const PEARL = tones('#24164e', '#c9bdf2', '#f4efff', '#ffffff', '#ffffff')
export const WOOD = tones('#3c1c0c', '#8e5024', '#cc8a44', '#eab468', '#fbdca0')

export function channels(colour: string): number[] {
  return times(3, (index) => parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16))
}

/** The red, green and blue found a share of the way along a row of colours. */
export function sample(colours: readonly string[], share: number): number[] {
  const position = clamp(share, 0, 1) * (colours.length - 1)
  const index = Math.floor(position)
  const next = channels(cyclic(colours, index + 1))
  return channels(cyclic(colours, index)).map((value, channel) => mix(value, cyclic(next, channel), position - index))
}

export function blend(colours: readonly string[], share: number): string {
  return `rgb(${sample(colours, share).map(Math.round).join()})`
}

/** A raised, outlined shape made of one material. */
export function solid(path: string, material: Tones, depth = 2): Drawing {
  const paint = downward(material.light, material.main, blend([material.main, material.dark], 0.7))
  return [outlined(path, paint, material.deep), bevel(path, depth, `${material.pale}c0`, `${material.dark}d0`)]
}
