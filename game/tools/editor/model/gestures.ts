import type { Coordinates } from '../../../core/cell-name.ts'
import type { Draft } from '../../../views/editing.ts'
import { areaBetween, cellsOf } from '../../../views/editing/area.ts'
import type { Brush } from '../../../views/editing/brush.ts'
import { paint, type Mirror } from './paint.ts'
import { Selection } from './selection.ts'

/** A drag in progress. However long it gets, it is one step to undo. */
export interface Gesture {
  /** The draft with the drag so far. */
  readonly result: Draft
  readonly start: Coordinates
  /** Whether it has nowhere to go yet, and so lasts until a second click. */
  readonly awaitsEnd?: boolean
  /** What is selected once it ends. */
  readonly selection?: Selection
  extendTo(cell: Coordinates): void
}

/** It steps diagonally where it must. */
function lineBetween(from: Coordinates, to: Coordinates): Coordinates[] {
  const [across, down] = [to.column - from.column, to.row - from.row]
  const steps = Math.max(Math.abs(across), Math.abs(down))
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: from.column + Math.round((across * step) / (steps || 1)),
    row: from.row + Math.round((down * step) / (steps || 1)),
  }))
}

/** Once round, along the row first, so that a belt can follow it. */
function frameBetween(from: Coordinates, to: Coordinates): Coordinates[] {
  if (from.column === to.column || from.row === to.row) return lineBetween(from, to)
  const corners = [from, { ...from, column: to.column }, to, { ...from, row: to.row }]
  return corners.flatMap((corner, index) => lineBetween(corner, corners[(index + 1) % 4]).slice(0, -1))
}

export const SHAPES = {
  line: lineBetween,
  rectangle: (from: Coordinates, to: Coordinates) => [from, ...cellsOf(areaBetween(from, to))],
  frame: frameBetween,
}

export type ShapeName = keyof typeof SHAPES

export class Shape implements Gesture {
  result: Draft

  constructor(
    private readonly base: Draft,
    private readonly brush: Brush,
    private readonly mirror: Mirror,
    readonly start: Coordinates,
    private readonly name: ShapeName,
  ) {
    this.result = paint(base, brush, [start], mirror)
  }

  extendTo(end: Coordinates): void {
    const { brush, name } = this
    const cells = SHAPES[name](this.start, end)
    // Blockers over several cells tile a rectangle from its top left, wherever the drag began.
    const tiles = name === 'rectangle' && brush.type === 'blocker' && brush.blocker.size
    this.result = paint(this.base, brush, tiles ? cells.slice(1) : cells, this.mirror)
  }
}

/** Draws a new selection. */
export class Marquee implements Gesture {
  selection: Selection

  constructor(
    readonly result: Draft,
    readonly start: Coordinates,
  ) {
    this.selection = Selection.of(result, areaBetween(start, start))
  }

  extendTo(end: Coordinates): void {
    this.selection = Selection.of(this.result, areaBetween(this.start, end))
  }
}

/** Drags a selection by one of its cells. A click that goes nowhere sets it down. */
export class Carry implements Gesture {
  selection: Selection | undefined

  constructor(
    private readonly held: Selection,
    readonly start: Coordinates,
  ) {}

  get result(): Draft {
    return (this.selection ?? this.held).result
  }

  extendTo({ column, row }: Coordinates): void {
    this.selection = this.held.movedBy(column - this.start.column, row - this.start.row)
  }
}
