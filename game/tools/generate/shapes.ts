/** The outline of a board. In its rows `#` is a cell, `.` a gap and `X` an obstacle. */
export interface Silhouette {
  name: string
  rows: readonly string[]
}

export interface Size {
  width: number
  height: number
}

/** Left halves, row by row. The last column is the middle one. */
const ODD = {
  Heart: '.###. ##### ##### ##### ##### .#### ..### ...##',
  Diamond: '...## ..### .#### ##### ##### ##### .#### ..### ...##',
  Crown: '#...# ##.## ##### ##### ##### ##### .#### .####',
  Butterfly: '###.. ####. ##### ##### ..### .#### ##### ####. .##..',
  Hourglass: '##### ##### .#### ..### ...## ..### .#### ##### #####',
  Bell: '...## ..### .#### .#### .#### .#### ##### ##### ...##',
  Goblet: '##### ##### ##### ##### .#### ..### ...## ...## .####',
  Shield: '##.## ##### ##### ##### ##### .#### .#### ..### ...##',
  Castle: '##.#. ##### ##### ##### ##### ##### ##### ###.. ###..',
  Cottage: '....# ...## ..### .#### ##### .#### .#### .#### .####',
  Mushroom: '..### .#### ##### ##### ##### ...## ...## ..### ..###',
  Pine: '...## ..### .#### ..### .#### ##### ##### ...## ...##',
  Wreath: '..### .#### ##### ####. ###.. ####. ##### .#### ..###',
  Crossroads: '..### ..### ##### ##### ##### ##### ##### ..### ..###',
  Clover: '.###. ##### ##### ##### .#### ##### ##### ##### .###.',
  Owl: '##... ##### ##### ##X## ##### ##### ##### .#### ..##.',
  Rocket: '....# ...## ..### ..### ..### .#### ##### ##### ##.##',
  Horseshoe: '###.. ###.. ###.. ###.. ####. ##### ##### .#### ..###',
  Arch: '..### .#### ##### ##### ##### ####. ###.. ###.. ###..',
  Pyramid: '...## ...## ..### ..### .#### .#### ##### #####',
  Funnel: '##### ##### ##### .#### .#### ..### ..### ...##',
  Tulip: '##..# ###.# ##### ##### ##### .#### ..### ...## ...##',
  Lantern: '..## .### #### #### #### #### #### .### ..##',
  Tower: '##.# #### #### .### .### .### .### #### ####',
  Vase: '.### ..## .### #### #### #### #### .### .###',
  Acorn: '...# .### #### #### .### .### .### .### ..##',
  Garden: '#### #### #### #### #### #### ####',
  Pond: '.### #### #### #### #### #### .###',
  Courtyard: '##### ##### ##X## ##### ##### ##### ##X## ##### #####',
  Chevron: '##... ###.. ####. ##### ##### ##### .#### ..### ...##',
  Crab: '###.. ##... ##### ##### ##### .#### ##### ##.##',
  Mask: '.#### ##### ##### ##..# ##### ##### .#### ..###',
  Sun: '##.## ##### .#### ##### ##### ##### .#### ##### ##.##',
  Kite: '...## ..### .#### ##### ##### .#### ..### ..### ...##',
  Temple: '...## .#### ##### ##### ##X## ##X## ##X## ##### #####',
  Boat: '....# ...## ..### .#### ...## ##### ##### .#### ..###',
  Well: '.#### ##### ##### ##### ####X ##### ##### ##### .####',
}

/** Left halves, with no middle column. */
const EVEN = {
  Meadow: '#### #### #### #### #### #### #### ####',
  Moon: '..## .### #### #### #### #### .### ..##',
  Barrel: '.### .### #### #### #### #### #### .### .###',
  Window: '.### #### #### ###. ###. #### #### .###',
  Bridge: '##... ##### ##### ##### ##### ####. ###..',
  Bow: '##... ####. ##### ##### ##### ####. ##...',
  Cat: '#... ##.. #### #### #X## #### #### .###',
  Anvil: '##### ##### ##### ..### ..### .#### .####',
  Cloud: '...## .#### .#### ##### ##### ##### .####',
  Basket: '##... ##... ##### ##### ##### .#### .####',
  Gate: '###. ###. #### #### #### #### ###. ###.',
  Bobbin: '#### #### .### .### .### .### #### ####',
  Hive: '..## .### .### #### #### #### #### ###.',
  Jewel: '..### .#### ##### ##### .#### ..### ...## ....#',
  Cake: '...## ...## .#### .#### .#### ##### ##### #####',
  Teacup: '.#### ##### ##### .#### .#### ..### #####',
}

/** Whole rows from their left halves. */
export function mirrored(halves: string, hasMiddle = true): string[] {
  return halves.split(' ').map((half) => half + [...half].reverse().slice(Number(hasMiddle)).join(''))
}

export const SILHOUETTES: readonly Silhouette[] = [
  ...Object.entries(ODD).map(([name, halves]) => ({ name, rows: mirrored(halves) })),
  ...Object.entries(EVEN).map(([name, halves]) => ({ name, rows: mirrored(halves, false) })),
]

/** Repeats or drops items, alike from both ends. */
function stretched<Item>(items: readonly Item[], length: number): Item[] {
  const source = (index: number): number => Math.floor(((index + 0.5) * items.length) / length)
  return Array.from({ length }, (_, index) =>
    2 * index < length ? items[source(index)] : items[items.length - 1 - source(length - 1 - index)],
  )
}

/** Stretched or shrunk no more than it takes to come within a cell of `size`. */
export function near({ name, rows }: Silhouette, size: Size): Silhouette {
  const within = (own: number, wanted: number): number => (Math.abs(own - wanted) > 1 ? wanted : own)
  const width = within(rows[0].length, size.width)
  return {
    name,
    rows: stretched(rows, within(rows.length, size.height)).map((row) => stretched([...row], width).join('')),
  }
}
