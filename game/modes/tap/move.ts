import type { Cell } from '../../core/mechanic.ts'
import type { Random } from '../../core/random.ts'
import { EMPTY, isColor, NOWHERE } from '../../grid/rules/cell.ts'
import type { Clearing } from '../../grid/rules/clearing.ts'
import { setOffPair } from '../../grid/rules/combos.ts'
import type { Forecast, Onlooker } from '../../grid/rules/grid-move.ts'
import { GroupMove } from '../../grid/rules/group-move.ts'
import { parseCells } from '../../grid/rules/move.ts'

/** A tap clears the group of two or more that a piece is in, and sets off a special. */
export class TapMove extends GroupMove {
  readonly spelling = 'a tap as c3'
  private readonly choice = [NOWHERE]

  parse(text: string): Cell[] | undefined {
    const cells = parseCells(text, this.board)
    return cells?.length === 1 ? cells : undefined
  }

  /** One for each group, at its first plain piece, and one for each special. */
  legal(): Cell[][] {
    const { board, group } = this
    const seen = new Uint8Array(board.shape.length)
    return board.cells.flatMap((cell) => {
      if (this.isArmed(cell)) return [[cell]]
      if (seen[cell] || !this.isPaired(cell)) return []
      this.flood(cell)
      for (let index = 0; index < group.size; index++) seen[group.cells[index]] = 1
      return [[cell]]
    })
  }

  any(random: Random): readonly Cell[] | undefined {
    const { cells } = this.board
    // Guesses first. Then every cell is tried, in case there is only one move.
    for (let tries = -cells.length; tries < cells.length; tries++) {
      this.choice[0] = tries < 0 ? random.pick(cells) : cells[tries]
      if (this.canTap(this.choice[0])) return this.choice
    }
    return undefined
  }

  hasMove(): boolean {
    for (const cell of this.board.cells) if (this.canTap(cell)) return true
    return false
  }

  refusal(cells: readonly Cell[]): string | undefined {
    if (this.board.piece[cells[0]] === EMPTY) return 'no-piece'
    return this.canTap(cells[0]) ? undefined : 'alone'
  }

  /** No special is missed. */
  override show(onlooker: Onlooker, random: Random): void {
    super.show(onlooker, random)
    for (const cell of this.board.cells) {
      if (!this.isArmed(cell)) continue
      const partner = this.partnerOf(cell)
      if (partner !== NOWHERE || !this.isPaired(cell)) onlooker.seeBlast(cell, partner)
      this.choice[0] = cell
      this.showMove(this.choice, onlooker)
    }
  }

  override foresee(cells: readonly Cell[]): Forecast {
    const partners = this.board.neighborsOf(cells[0]).filter((other) => this.isArmed(cells[0]) && this.isArmed(other))
    return { ...super.foresee(cells), partners }
  }

  protected gather(cells: readonly Cell[]): void {
    const isAlone = !this.isPaired(cells[0]) || this.partnerOf(cells[0]) !== NOWHERE
    if (isAlone) this.group.begin(0)
    else this.flood(cells[0])
  }

  /** A special combines with the strongest that touches it, and the others that do go off as well. */
  protected setOff(cells: readonly Cell[], clearing: Clearing): void {
    const cell = cells[0]
    const partner = this.partnerOf(cell)
    if (partner !== NOWHERE) {
      setOffPair(clearing, cell, partner)
      for (const other of this.board.neighborsOf(cell)) if (this.isArmed(other)) clearing.hit(other)
    } else if (this.group.size === 0) {
      clearing.hit(cell)
    }
  }

  private partnerOf(cell: Cell): Cell {
    if (!this.isArmed(cell)) return NOWHERE
    const { special } = this.board
    let strongest = NOWHERE
    for (const other of this.board.neighborsOf(cell)) {
      if (this.isArmed(other) && special[other] > special[strongest]) strongest = other
    }
    return strongest
  }

  private canTap(cell: Cell): boolean {
    return this.isArmed(cell) || this.isPaired(cell)
  }

  private isPaired(cell: Cell): boolean {
    const { piece } = this.board
    if (!isColor(piece[cell])) return false
    for (const other of this.board.neighborsOf(cell)) if (piece[other] === piece[cell]) return true
    return false
  }

  private flood(start: Cell): void {
    const { board, group } = this
    group.begin(board.piece[start])
    group.add(start)
    for (let index = 0; index < group.size; index++) {
      for (const other of board.neighborsOf(group.cells[index])) if (board.piece[other] === group.kind) group.add(other)
    }
  }
}
