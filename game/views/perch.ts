import { centerOf, inset, type Rect } from '../../engine/geometry.ts'
import type { StageLayout } from './stage.ts'

/** In points, the largest first. */
const SIDES = [170, 150, 130, 115, 100, 88, 76, 66, 56]
/** A board's rim lies outside its rectangle. */
const RIM = 12

const overlap = (a: Rect, b: Rect): boolean =>
  a.x + 0.5 < b.x + b.width && b.x + 0.5 < a.x + a.width && a.y + 0.5 < b.y + b.height && b.y + 0.5 < a.y + a.height

/** Finds the companion a place in the room that a layout leaves, so that no board has to give way. */
export class Perch {
  /** Undefined in a window with no room to spare. */
  square: Rect | undefined
  private key = ''

  find(
    bounds: Rect,
    { widgets, buttons, message, boards, trimmings = [] }: StageLayout,
    player: number,
  ): Rect | undefined {
    const panels = widgets
      .map(({ rect }) => rect)
      .filter(({ width, height }) => width < bounds.width || height < bounds.height)
    const taken = [...panels, ...buttons, message, ...boards.map((board) => inset(board, -RIM)), ...trimmings]
    const key = JSON.stringify([bounds, taken])
    if (key !== this.key) this.square = freeSquare(inset(bounds, 4), taken, panels.at(0) ?? boards[player])
    this.key = key
    return this.square
  }
}

/** The largest square that touches nothing, and of those the nearest to the top of `home`. */
function freeSquare(frame: Rect, taken: readonly Rect[], home: Rect): Rect | undefined {
  const goal = { x: centerOf(home).x, y: home.y }
  const distance = (square: Rect): number => Math.hypot(centerOf(square).x - goal.x, centerOf(square).y - goal.y)
  for (const side of SIDES) {
    const starts = (at: 'x' | 'y', size: 'width' | 'height'): number[] =>
      [
        goal[at] - side / 2,
        ...taken.flatMap((rect) => [rect[at] - side, rect[at] + rect[size]]),
        frame[at],
        frame[at] + frame[size] - side,
      ].filter((start) => start >= frame[at] && start + side <= frame[at] + frame[size] + 0.01)
    const [nearest] = starts('x', 'width')
      .flatMap((x) => starts('y', 'height').map((y) => ({ x, y, width: side, height: side })))
      .filter((square) => !taken.some((rect) => overlap(square, rect)))
      .sort((a, b) => distance(a) - distance(b))
    if (nearest) return nearest
  }
  return undefined
}
