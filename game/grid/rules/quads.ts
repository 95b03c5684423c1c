// Searches test four neighbouring cells at once, a byte each of one integer. On a random board a test of one cell is a
// branch that the processor guesses wrong half the time, which costs more than all the arithmetic here.
// Pieces are below 16, so adding 15 to a byte sets its fifth bit unless it is 0, and never carries into the next.

export const QUAD = 4
const FIFTEENS = 0x0f0f0f0f
const SEVENS = 0x07070707
const FIFTH_BITS = 0x10101010

export function quadAt(pieces: DataView, firstCell: number): number {
  return pieces.getInt32(firstCell, true)
}

/** One bit for each cell of the four that holds a piece. */
export function filled(quad: number): number {
  return (quad + FIFTEENS) & FIFTH_BITS
}

export function empty(quad: number): number {
  return ~(quad + FIFTEENS) & FIFTH_BITS
}

/** As `filled`, for counts, which may take up the whole byte. */
export function counted(quad: number): number {
  return ((((quad & 0x7f7f7f7f) + 0x7f7f7f7f) | quad) >>> 3) & FIFTH_BITS
}

/** As `filled`, for pieces of the eight colours alone. */
export function colored(quad: number): number {
  return (quad + FIFTEENS) & ~(quad + SEVENS) & FIFTH_BITS
}

/** One bit for each of the four places in which all three quads hold the same. */
export function alike(a: number, b: number, c: number): number {
  return ~(((a ^ b) | (a ^ c)) + FIFTEENS) & FIFTH_BITS
}

/** Which of the four cells a single bit stands for. */
export function indexOf(bit: number): number {
  return (31 - Math.clz32(bit)) >> 3
}
