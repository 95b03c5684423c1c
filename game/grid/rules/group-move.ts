import type { CatalogSpecial } from '../../core/catalog.ts'
import type { Cell } from '../../core/mechanic.ts'
import type { Design } from '../../core/mode.ts'
import type { Random } from '../../core/random.ts'
import type { Board } from './board.ts'
import { COLORLESS, EMPTY, UNDEALT } from './cell.ts'
import type { Clearing } from './clearing.ts'
import type { Forecast, GridMove, Onlooker } from './grid-move.ts'
import { Group } from './group.ts'
import type { GridLevel } from './level.ts'
import type { Sizes } from './numbers.ts'

const DEALS = 50

/** For modes in which the player picks pieces of one kind, and nothing clears by itself. */
export abstract class GroupMove implements GridMove {
  /** How many places an onlooker's eye falls on. It falls on a large group more often. */
  protected glances = 6
  abstract readonly spelling: string
  protected readonly group: Group

  constructor(
    protected readonly board: Board,
    private readonly level: Design<GridLevel>,
    private readonly sizes: Sizes,
  ) {
    this.group = new Group(board)
  }

  abstract parse(text: string): Cell[] | undefined
  abstract legal(): Cell[][]
  abstract any(random: Random): readonly Cell[] | undefined
  abstract hasMove(): boolean
  abstract refusal(cells: readonly Cell[]): string | undefined

  /** Fills the group with the cells that earn a special. */
  protected abstract gather(cells: readonly Cell[]): void
  /** Adds what clears besides. */
  protected widen?(cells: readonly Cell[]): void
  /** Sets off whatever goes off before the group clears. */
  protected abstract setOff(cells: readonly Cell[], clearing: Clearing): void

  show(onlooker: Onlooker, random: Random): void {
    for (let glance = 0; glance < this.glances; glance++) {
      const cells = this.spot(random)
      if (!cells) return
      this.showMove(cells, onlooker)
    }
  }

  foresee(cells: readonly Cell[]): Forecast {
    const special = this.plan(cells)?.name
    return { cells: this.group.size > 0 ? this.group.list() : [...cells], special }
  }

  /** A special appears in the cell that was picked last, if that is free. */
  apply(cells: readonly Cell[], clearing: Clearing): void {
    const { group, board } = this
    const special = this.plan(cells)
    clearing.begin()
    this.setOff(cells, clearing)
    if (group.size > 0) clearing.clearMatches(group)
    let place = cells[cells.length - 1]
    for (let index = 0; special && board.piece[place] !== EMPTY && index < group.size; index++)
      place = group.cells[index]
    if (special && board.piece[place] === EMPTY) clearing.create(special, place, group.kind)
    clearing.finish()
  }

  /** Where no pieces come, those that are left keep their kinds: that is the puzzle. */
  deal(random: Random, cells: readonly Cell[]): boolean {
    return this.level.refills && this.draw(random, cells)
  }

  dealStart(random: Random): boolean {
    const { cells, piece } = this.board
    return this.draw(
      random,
      cells.filter((cell) => piece[cell] === UNDEALT),
    )
  }

  /** A move that someone might see, by lot. */
  protected spot(random: Random): readonly Cell[] | undefined {
    return this.any(random)
  }

  protected showMove(cells: readonly Cell[], onlooker: Onlooker): void {
    this.plan(cells)
    if (this.group.size > 0) onlooker.seeMatch(this.group)
    onlooker.weigh(cells)
  }

  /** Whether a special stands free in this cell. */
  protected isArmed(cell: Cell): boolean {
    return this.board.special[cell] > 0 && !this.board.fixed[cell]
  }

  protected isWild(cell: Cell): boolean {
    return this.board.piece[cell] === COLORLESS && this.isArmed(cell)
  }

  private plan(cells: readonly Cell[]): CatalogSpecial | undefined {
    this.gather(cells)
    const special = this.group.size > 0 ? this.group.earns(this.level.makeable, this.sizes) : undefined
    this.widen?.(cells)
    return special
  }

  private draw(random: Random, cells: readonly Cell[]): boolean {
    for (let attempt = 0; attempt < (cells.length > 0 ? DEALS : 1); attempt++) {
      for (const cell of cells) this.board.setPiece(cell, random.pick(this.level.bag))
      if (this.hasMove()) return true
    }
    return false
  }
}
