import type { Coordinates } from '../../core/cell-name.ts'
import type { Cell } from '../../core/mechanic.ts'
import type { Board } from '../../grid/rules/board.ts'
import type { GroupShape, MatchList } from '../../grid/rules/match-list.ts'
import { alike, colored, indexOf, QUAD, quadAt } from '../../grid/rules/quads.ts'
import { NOWHERE } from '../../grid/rules/cell.ts'

const SQUARE = 0

/** The runs and squares on a board, numbered from 0, in arrays that every search reuses. */
export class MatchFinder implements MatchList {
  count = 0
  private readonly starts: number[] = []
  /** 1 for a run in a row, the stride for one in a column, or `SQUARE`. */
  private readonly directions: number[] = []
  private readonly lengths: number[] = []
  private readonly kinds: number[] = []
  /** For each match, the first of those that it is joined to by shared cells. */
  private readonly groups: number[] = []
  /** For each run, a cell that it shares with another run. */
  private readonly crossings: Cell[] = []
  /** The squares found, which are numbered after the runs. */
  private readonly corners: Cell[] = []
  private cornerCount = 0
  private readonly owners: Int16Array
  private described = 0
  private readonly shape: GroupShape = {
    longestRun: 0,
    horizontal: false,
    crossing: false,
    square: false,
    contains: (figure) => this.groupContains(this.described, figure),
  }

  constructor(
    private readonly board: Board,
    private readonly squares: boolean,
  ) {
    this.owners = new Int16Array(board.shape.length)
  }

  find(): boolean {
    const { board, squares } = this
    const { quads } = board
    const { patches, stride } = board.shape
    let mayMatch = 0
    this.count = this.cornerCount = 0
    for (let left = board.mayMatch; left; left &= left - 1) {
      const start = patches.startOf(left)
      for (let first = start, end = patches.endOf(start); first <= end; first += QUAD) {
        const kinds = quadAt(quads, first)
        const right = quadAt(quads, first + 1)
        const below = quadAt(quads, first + stride)
        const inRow = alike(kinds, right, quadAt(quads, first + 2))
        const inColumn = alike(kinds, below, quadAt(quads, first + 2 * stride))
        const inSquare = squares
          ? alike(kinds, right, below) & alike(kinds, kinds, quadAt(quads, first + stride + 1))
          : 0
        const begun = (inRow | inColumn | inSquare) & colored(kinds)
        if (begun === 0) continue
        mayMatch |= left & -left
        this.addAll(first, begun, inRow, inColumn, inSquare)
      }
    }
    board.mayMatch = mayMatch
    for (let index = 0; index < this.cornerCount; index++) this.add(this.corners[index], SQUARE, 4)
    return this.count > 0
  }

  isSquare(match: number): boolean {
    return this.directions[match] === SQUARE
  }

  lengthOf(match: number): number {
    return this.lengths[match]
  }

  kindOf(match: number): number {
    return this.kinds[match]
  }

  /** Crossing runs both score their shared piece; a square scores only what no run did. */
  scoresShared(match: number): boolean {
    return !this.isSquare(match)
  }

  cellOf(match: number, index: number): Cell {
    const offset = this.isSquare(match)
      ? (index & 1) + (index >> 1) * this.board.shape.stride
      : index * this.directions[match]
    return this.starts[match] + offset
  }

  /** A quick look, which may say no where two runs of one kind do not meet. */
  areLoneThrees(): boolean {
    let kinds = 0
    for (let match = 0; match < this.count; match++) {
      if (this.lengths[match] > 3 || kinds & (1 << this.kinds[match])) return false
      kinds |= 1 << this.kinds[match]
    }
    return true
  }

  /** Joins the matches that share cells. The methods below need this done. */
  group(): void {
    const { owners, groups, crossings } = this
    owners.fill(-1)
    for (let match = 0; match < this.count; match++) {
      groups[match] = match
      crossings[match] = NOWHERE
      for (let index = 0; index < this.lengths[match]; index++) {
        const cell = this.cellOf(match, index)
        const owner = owners[cell]
        owners[cell] = match
        if (owner < 0) continue
        if (!this.isSquare(match)) crossings[match] = cell
        const kept = Math.min(groups[owner], groups[match])
        const merged = Math.max(groups[owner], groups[match])
        for (let other = merged; other <= match; other++) if (groups[other] === merged) groups[other] = kept
      }
    }
  }

  leadsGroup(match: number): boolean {
    return this.groups[match] === match
  }

  /** The result is overwritten by the next call. */
  shapeOf(group: number): GroupShape {
    const { shape } = this
    this.described = group
    const longest = this.longestIn(group)
    shape.longestRun = this.isSquare(longest) ? 0 : this.lengths[longest]
    shape.horizontal = this.directions[longest] === 1
    shape.crossing = this.crossingIn(group) !== NOWHERE
    shape.square = false
    for (let match = group; match < this.count; match++)
      shape.square ||= this.groups[match] === group && this.isSquare(match)
    return shape
  }

  /** Where a group's special appears: a swapped cell, the crossing or the middle; else any cell that a lock did not keep. */
  birthplaceOf(group: number, swappedA: Cell, swappedB: Cell): Cell {
    if (this.isFreeIn(group, swappedA)) return swappedA
    if (this.isFreeIn(group, swappedB)) return swappedB
    const crossing = this.crossingIn(group)
    if (this.isFreeIn(group, crossing)) return crossing
    const longest = this.longestIn(group)
    const middle = this.cellOf(longest, (this.lengths[longest] - 1) >> 1)
    if (this.isFreeIn(group, middle)) return middle
    for (const cell of this.board.cells) if (this.isFreeIn(group, cell)) return cell
    return NOWHERE
  }

  private isFreeIn(group: number, cell: Cell): boolean {
    return this.isIn(group, cell) && !this.board.piece[cell]
  }

  private isIn(group: number, cell: Cell): boolean {
    return this.owners[cell] >= 0 && this.groups[this.owners[cell]] === group
  }

  private groupContains(group: number, figure: readonly Coordinates[]): boolean {
    const { board } = this
    for (let match = group; match < this.count; match++) {
      for (let index = 0; this.groups[match] === group && index < this.lengths[match]; index++) {
        const start = this.cellOf(match, index)
        const [left, top] = [board.columnOf(start), board.rowOf(start)]
        if (figure.every(({ column, row }) => this.isIn(group, board.cellAt(left + column, top + row)))) return true
      }
    }
    return false
  }

  private crossingIn(group: number): Cell {
    for (let match = group; match < this.count; match++) {
      if (this.groups[match] === group && this.crossings[match]) return this.crossings[match]
    }
    return NOWHERE
  }

  /** Runs are numbered before squares, so this is a square only in a group with no run. */
  private longestIn(group: number): number {
    let longest = group
    for (let match = group + 1; match < this.count && !this.isSquare(match); match++) {
      if (this.groups[match] === group && this.lengths[match] > this.lengths[longest]) longest = match
    }
    return longest
  }

  /** Each set has a bit for those of the four cells from `first` on in which such a match begins. */
  private addAll(first: Cell, begun: number, inRow: number, inColumn: number, inSquare: number): void {
    for (let found = begun; found; found &= found - 1) {
      const lowest = found & -found
      const cell = first + indexOf(lowest)
      if (inRow & lowest) this.addRun(cell, 1)
      if (inColumn & lowest) this.addRun(cell, this.board.shape.stride)
      if (inSquare & lowest) this.corners[this.cornerCount++] = cell
    }
  }

  private addRun(start: Cell, direction: number): void {
    const { piece } = this.board
    const kind = piece[start]
    if (piece[start - direction] === kind) return
    let length = 3
    while (piece[start + length * direction] === kind) length++
    this.add(start, direction, length)
  }

  private add(start: Cell, direction: number, length: number): void {
    this.starts[this.count] = start
    this.kinds[this.count] = this.board.piece[start]
    this.directions[this.count] = direction
    this.lengths[this.count++] = length
  }
}
