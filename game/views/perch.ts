import { centerOf, clamp, inset, type Point, type Rect } from '../../engine/geometry.ts'
import type { StageLayout } from './stage.ts'

/** In points. */
const SIDES = [170, 150, 130, 115, 100, 88, 76, 66, 56, 48]
/** The size that a face gives up for each point that it comes nearer. */
const NEARNESS = 0.3
/** A board's rim lies outside its rectangle. */
const RIM = 12

const overlap = (a: Rect, b: Rect): boolean =>
  a.x + 0.5 < b.x + b.width && b.x + 0.5 < a.x + a.width && a.y + 0.5 < b.y + b.height && b.y + 0.5 < a.y + a.height

const distance = ({ x, y }: Point, rect: Rect): number =>
  Math.hypot(x - clamp(x, rect.x, rect.x + rect.width), y - clamp(y, rect.y, rect.y + rect.height))

/** Finds each player's face a place in the room that a layout leaves, so that no board has to give way. */
export class Perches {
  /** By player. There is none in a window with no room to spare. */
  squares: (Rect | undefined)[] = []
  private key = ''

  follow(bounds: Rect, { widgets, buttons, message, boards, trimmings = [] }: StageLayout): void {
    const panels = widgets
      .map(({ rect }) => rect)
      .filter(({ width, height }) => width < bounds.width || height < bounds.height)
    const taken = [...panels, ...buttons, message, ...boards.map((board) => inset(board, -RIM)), ...trimmings]
    const key = JSON.stringify([bounds, taken])
    if (key === this.key) return
    this.key = key
    // A rival chooses first.
    const lastFirst = boards.toReversed().map((board) => {
      const home = (boards.length === 1 && panels.at(0)) || board
      const isOwn = (point: Point): boolean => boards.every((other) => distance(point, board) <= distance(point, other))
      const square = freeSquare(inset(bounds, 4), taken, { x: centerOf(home).x, y: home.y }, isOwn)
      if (square) taken.push(square)
      return square
    })
    this.squares = lastFirst.reverse()
  }
}

/** Of the squares that touch nothing and whose middle `isOwn`, the best for its size and its nearness to `goal`. */
function freeSquare(
  frame: Rect,
  taken: readonly Rect[],
  goal: Point,
  isOwn: (point: Point) => boolean,
): Rect | undefined {
  const starts = (side: number, at: 'x' | 'y', size: 'width' | 'height'): number[] =>
    [
      goal[at] - side / 2,
      ...taken.flatMap((rect) => [rect[at] - side, rect[at] + rect[size]]),
      frame[at],
      frame[at] + frame[size] - side,
    ].filter((start) => start >= frame[at] && start + side <= frame[at] + frame[size] + 0.01)
  const worth = ({ x, y, width }: Rect): number =>
    width - NEARNESS * Math.hypot(x + width / 2 - goal.x, y + width / 2 - goal.y)
  let best: Rect | undefined
  for (const side of SIDES) {
    // No square is worth more than its side.
    if (best && worth(best) >= side) break
    const tops = starts(side, 'y', 'height')
    for (const x of starts(side, 'x', 'width')) {
      for (const y of tops) {
        const square = { x, y, width: side, height: side }
        const isFree = !taken.some((rect) => overlap(square, rect)) && isOwn(centerOf(square))
        if (isFree && (!best || worth(square) > worth(best))) best = square
      }
    }
  }
  return best
}
