import type { Cell } from '../../core/mechanic.ts'
import type { Random } from '../../core/random.ts'
import type { Board } from '../../grid/rules/board.ts'
import type { Clearing } from '../../grid/rules/clearing.ts'
import { setOffPair } from '../../grid/rules/combos.ts'
import type { Cascade, GridMove, Onlooker } from '../../grid/rules/grid-move.ts'
import { obstructionBetween, parseCells } from '../../grid/rules/move.ts'
import { NOWHERE } from '../../grid/rules/cell.ts'
import { breakMatches, deal, dealStart, drawCalmKind } from './deal.ts'
import { Guesser } from './guess.ts'
import type { Mix } from './level.ts'
import { makeSpecials } from './making.ts'
import { MatchFinder } from './match-finder.ts'
import { SwapShow } from './show.ts'
import { findSwaps, isCombo, matchesAt, swapClears } from './swaps.ts'

/** The long way to write a swap is `swap:c3-d3`. */
export const SWAP = 'swap'

/** Runs of three or more, and squares where a level makes something of them. */
class Runs implements Cascade {
  private readonly matches: MatchFinder

  constructor(
    private readonly board: Board,
    private readonly mix: Mix,
  ) {
    this.matches = new MatchFinder(board, mix.squares)
  }

  findClears(): boolean {
    return this.matches.find()
  }

  /** A special appears in a swapped cell if it can. */
  clearFound(clearing: Clearing, swappedA = NOWHERE, swappedB = NOWHERE): void {
    clearing.clearMatches(this.matches)
    makeSpecials(clearing, this.matches, swappedA, swappedB)
  }

  clearsAt(cell: Cell): boolean {
    return matchesAt(this.board, cell, this.board.piece[cell], this.mix.squares)
  }

  drawCalmKind(random: Random, cell: Cell, bag: readonly number[] | undefined): number {
    return drawCalmKind(this.board, this.mix, random, cell, bag)
  }

  calm(random: Random): void {
    breakMatches(this.board, this.mix, random)
  }
}

/** Two neighbours trade places, if that makes a match or sets them off. */
export class SwapMove implements GridMove {
  readonly spelling = 'a swap as c3-d3'
  readonly cascade: Runs
  /** The swap found last, which most moves leave legal. */
  private readonly known = new Int16Array(2)
  private pairs: Int16Array | undefined = undefined
  private guesser: Guesser | undefined = undefined
  private shower: SwapShow | undefined = undefined

  constructor(
    private readonly board: Board,
    private readonly mix: Mix,
  ) {
    this.cascade = new Runs(board, mix)
  }

  parse(text: string): Cell[] | undefined {
    const cells = parseCells(text.startsWith(`${SWAP}:`) ? text.slice(SWAP.length + 1) : text, this.board)
    return cells?.length === 2 ? cells : undefined
  }

  legal(): Cell[][] {
    const pairs = (this.pairs ??= new Int16Array(4 * this.board.cells.length))
    const length = findSwaps(this.board, this.mix.squares, pairs)
    const swaps: Cell[][] = []
    for (let index = 0; index < length; index++) swaps.push([pairs[2 * index], pairs[2 * index + 1]])
    return swaps
  }

  any(random: Random): readonly Cell[] | undefined {
    return (this.guesser ??= new Guesser(this.board, this.mix.squares)).choose(random)
  }

  show(onlooker: Onlooker): void {
    this.shower ??= new SwapShow(this.board, this.mix.squares)
    this.shower.show(onlooker)
  }

  hasMove(): boolean {
    const { board, mix, known } = this
    return !this.refusalOf(known[0], known[1]) || findSwaps(board, mix.squares, known) > 0
  }

  refusal(cells: readonly Cell[]): string | undefined {
    return this.refusalOf(cells[0], cells[1])
  }

  apply(cells: readonly Cell[], clearing: Clearing): void {
    clearing.game.trade(cells[0], cells[1])
    this.afterTrade(cells[0], cells[1], clearing)
  }

  afterTrade(from: Cell, to: Cell, clearing: Clearing): void {
    const combines = isCombo(this.board, from, to)
    if (!combines && !this.cascade.findClears()) return
    clearing.begin()
    if (combines) setOffPair(clearing, to, from)
    else this.cascade.clearFound(clearing, to, from)
    clearing.finish()
  }

  deal(random: Random, cells: readonly Cell[]): boolean {
    return deal(this.board, this.mix, random, cells)
  }

  dealStart(random: Random): boolean {
    return dealStart(this.board, this.mix, random)
  }

  private refusalOf(from: Cell, to: Cell): string | undefined {
    const { board, mix } = this
    return obstructionBetween(board, from, to) ?? (swapClears(board, from, to, mix.squares) ? undefined : 'no-match')
  }
}
