import type { Cell } from '../../core/mechanic.ts'
import type { Design } from '../../core/mode.ts'
import type { Random } from '../../core/random.ts'
import type { Board } from '../../grid/rules/board.ts'
import { EMPTY, isColor, NOWHERE } from '../../grid/rules/cell.ts'
import type { Clearing } from '../../grid/rules/clearing.ts'
import { setOffOnKind, setOffPair } from '../../grid/rules/combos.ts'
import { GroupMove } from '../../grid/rules/group-move.ts'
import { parseCells } from '../../grid/rules/move.ts'
import type { Sizes } from '../../grid/rules/numbers.ts'
import type { LinkLevel } from './level.ts'
import { linksOf, type Links } from './links.ts'
import { bestPaths } from './search.ts'

const SHORTEST = 3

/** Whether a legal path ends on one of its own earlier cells. */
export function isLoop(path: readonly Cell[]): boolean {
  return path.indexOf(path[path.length - 1]) < path.length - 1
}

/** A path of one kind clears, and a loop clears all of that kind. A colourless special joins any path. */
export class LinkMove extends GroupMove {
  readonly spelling = 'a path as c3-d3-d4'
  private readonly links: Links
  private readonly walk: Cell[] = []

  constructor(board: Board, level: Design<LinkLevel>, sizes: Sizes) {
    super(board, level, sizes)
    this.links = linksOf(board.shape, level.diagonals)
    // Such paths are everywhere, and each takes longer to trace.
    if (level.diagonals) this.glances = 4
  }

  parse(text: string): Cell[] | undefined {
    return parseCells(text, this.board)
  }

  /** For each set of joined pieces, a longest path and a loop. */
  legal(): Cell[][] {
    const { board, group } = this
    const seen = new Uint8Array(board.shape.length)
    return board.cells.flatMap((cell) => {
      if (seen[cell] || !isColor(board.piece[cell])) return []
      this.flood(cell)
      for (let index = 0; index < group.size; index++) seen[group.cells[index]] = 1
      if (group.size < SHORTEST) return []
      const paths = bestPaths(group.list(), this.links).filter((path) => !this.refusal(path))
      // The search may have strayed among colourless specials alone.
      return paths.length > 0 ? paths : [this.shortestFrom(cell)]
    })
  }

  any(random: Random): readonly Cell[] | undefined {
    const { cells } = this.board
    for (let index = random.below(cells.length), left = cells.length; left > 0; left--) {
      const kind = this.kindThrough(cells[index])
      if (kind) return this.wander(cells[index], kind, random)
      if (++index === cells.length) index = 0
    }
    return undefined
  }

  hasMove(): boolean {
    for (const cell of this.board.cells) if (this.kindThrough(cell)) return true
    return false
  }

  /** A path that is only `too-short` can be drawn on. */
  refusal(path: readonly Cell[]): string | undefined {
    const { board, group } = this
    group.begin(this.kindOf(path))
    for (let index = 0; index < path.length; index++) {
      const cell = path[index]
      if (board.piece[cell] === EMPTY) return 'no-piece'
      if (index > 0 && !this.links[path[index - 1]].includes(cell)) {
        return board.shape.areAdjacent(path[index - 1], cell) ? 'wall' : 'not-neighbors'
      }
      if (!this.joins(cell, group.kind)) return 'other-kind'
      if (group.has(cell) && (index < path.length - 1 || cell === path[index - 2])) return 'crosses-itself'
      group.add(cell)
    }
    return group.size < SHORTEST || !group.kind ? 'too-short' : undefined
  }

  /** A path by lot, drawn on from its other end too, and closed if it comes to its own side. */
  protected override spot(random: Random): readonly Cell[] | undefined {
    if (!this.any(random)) return undefined
    const { walk } = this
    if (this.close()) return walk
    walk.reverse()
    for (
      let cell = this.stepFrom(walk[walk.length - 1], random);
      cell !== NOWHERE;
      cell = this.stepFrom(cell, random)
    ) {
      this.group.add(cell)
      walk.push(cell)
    }
    this.close()
    return walk
  }

  protected gather(path: readonly Cell[]): void {
    this.group.begin(this.kindOf(path))
    for (const cell of path) this.group.add(cell)
  }

  protected override widen(path: readonly Cell[]): void {
    const { board, group } = this
    if (isLoop(path)) for (const cell of board.cells) if (board.piece[cell] === group.kind) group.add(cell)
  }

  /** Two specials in a row on the path go off as a pair. A colourless one goes off on the path's kind. */
  protected setOff(path: readonly Cell[], clearing: Clearing): void {
    for (let index = 0; index < path.length; index++) {
      const cell = path[index]
      const next = index + 1 < path.length ? path[index + 1] : NOWHERE
      if (this.isArmed(cell) && this.isArmed(next)) setOffPair(clearing, next, cell)
      else if (this.isWild(cell)) setOffOnKind(clearing, cell, this.group.kind)
    }
  }

  private kindOf(path: readonly Cell[]): number {
    for (const cell of path) if (isColor(this.board.piece[cell])) return this.board.piece[cell]
    return 0
  }

  private joins(cell: Cell, kind: number): boolean {
    return (kind > 0 && this.board.piece[cell] === kind) || this.isWild(cell)
  }

  /** The kind of a path of three that has this cell in its middle, or 0. */
  private kindThrough(cell: Cell): number {
    const { piece } = this.board
    if (isColor(piece[cell])) return this.isJoinedTwice(cell, piece[cell]) ? piece[cell] : 0
    if (!this.isWild(cell)) return 0
    for (const other of this.links[cell])
      if (isColor(piece[other]) && this.isJoinedTwice(cell, piece[other])) return piece[other]
    return 0
  }

  private isJoinedTwice(cell: Cell, kind: number): boolean {
    const links = this.links[cell]
    let count = 0
    for (let index = 0; index < links.length; index++) if (this.joins(links[index], kind)) count++
    return count >= 2
  }

  private flood(start: Cell, enough = Infinity): void {
    const { group } = this
    group.begin(this.board.piece[start])
    group.add(start)
    for (let index = 0; index < group.size && group.size < enough; index++) {
      for (const other of this.links[group.cells[index]]) if (this.joins(other, group.kind)) group.add(other)
    }
  }

  /** For a piece that is joined to two others. */
  private shortestFrom(start: Cell): Cell[] {
    this.flood(start, SHORTEST)
    const [, second, third] = this.group.list()
    return this.links[start].includes(third) ? [second, start, third] : [start, second, third]
  }

  /** Enters `middle` from one side, and walks on by lot until it is stuck. */
  private wander(middle: Cell, kind: number, random: Random): Cell[] {
    const { group, walk, board } = this
    group.begin(kind)
    // A path needs a colour, which a colourless middle leaves to its first cell.
    for (const other of this.links[middle]) {
      if (group.size === 0 && (board.piece[other] === kind || (board.piece[middle] === kind && this.isWild(other))))
        group.add(other)
    }
    for (let cell = middle; cell !== NOWHERE; cell = this.stepFrom(cell, random)) group.add(cell)
    for (let index = 0; index < group.size; index++) walk[index] = group.cells[index]
    walk.length = group.size
    return walk
  }

  /** A cell by lot that the group's path can go on to, if there is one. */
  private stepFrom(cell: Cell, random: Random): Cell {
    const { group } = this
    let next = NOWHERE
    let choices = 0
    for (const other of this.links[cell]) {
      if (this.joins(other, group.kind) && !group.has(other) && random.below(++choices) === 0) next = other
    }
    return next
  }

  /** Makes the walk a loop, if it can be one. */
  private close(): boolean {
    const { walk } = this
    for (const other of this.links[walk[walk.length - 1]]) {
      if (!this.group.has(other) || other === walk[walk.length - 2]) continue
      walk.push(other)
      return true
    }
    return false
  }
}
