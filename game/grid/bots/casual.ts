import { CASUAL } from '../../core/bots.ts'
import type { Cell } from '../../core/mechanic.ts'
import type { Random } from '../../core/random.ts'
import type { GridGame } from '../rules/game.ts'
import type { Onlooker } from '../rules/grid-move.ts'
import type { Group } from '../rules/group.ts'
import { writeMove } from '../rules/move.ts'
import { Appeal } from './appeal.ts'
import { solve } from './solver.ts'

/** How far whim may shift a move's appeal: about that of one more piece. */
const WHIM = 10
const NOTHING_SEEN = -1e9

/** Plays as a person might: it looks the board over, and takes what appeals most at first sight. It tries no move out. */
export class CasualBot implements Onlooker {
  private readonly appeal: Appeal
  private readonly choice: Cell[] = []
  private best = 0
  /** Of the move that it is looking at. */
  private worth = 0
  /** What is left of a puzzle's solution. Once none is found, none is looked for again. */
  private plan: Cell[][] | undefined = undefined

  constructor(
    private readonly game: GridGame,
    private readonly random: Random,
  ) {
    this.appeal = new Appeal(game)
    this.plan = game.level.refills ? undefined : []
  }

  choose(): readonly Cell[] | undefined {
    const { game, random } = this
    if (game.status !== 'playing' || game.movesLeft === 0) return undefined
    if (this.plan) return this.solvePuzzle() ?? this.glance()
    return random.below(CASUAL.errsOneIn) === 0 ? game.move.any(random) : this.glance()
  }

  /** It aims at the cell that matters most. It keeps those that take two cells for a dead end. */
  prop(): string | undefined {
    const { level, props, board } = this.game
    const prop = level.catalog.props.find(
      ({ name, cells, rescues }) => props[name] > 0 && (cells === 1 || (cells === 0 && !rescues)),
    )
    if (!prop) return undefined
    this.appeal.refresh(this.random)
    return writeMove({ name: prop.name, cells: prop.cells ? [this.appeal.bestTarget()] : [] }, board)
  }

  notices(): boolean {
    return this.random.below(CASUAL.overlooksOneIn) > 0
  }

  seeMatch(group: Group): void {
    this.worth += this.appeal.ofMatch(group)
  }

  seeBlast(cell: Cell, partner: Cell): void {
    this.worth += this.appeal.ofBlast(cell, partner)
  }

  weigh(move: readonly Cell[]): void {
    const worth = this.worth + this.appeal.ofPlace(move[0]) + this.random.below(WHIM)
    this.worth = 0
    if (worth <= this.best) return
    this.best = worth
    this.choice.length = move.length
    for (let index = 0; index < move.length; index++) this.choice[index] = move[index]
  }

  private glance(): readonly Cell[] | undefined {
    const { game, random } = this
    this.best = NOTHING_SEEN
    this.appeal.refresh(random)
    game.move.show(this, random)
    return this.best === NOTHING_SEEN ? game.move.any(random) : this.choice
  }

  /** Where nothing is left to chance, a person thinks it through or takes a hint, but now and then moves in haste. */
  private solvePuzzle(): Cell[] | undefined {
    if (this.random.below(CASUAL.hurriesOneIn) === 0) this.plan = []
    else return (this.plan = this.plan?.length ? this.plan : solve(this.game))?.shift()
    return undefined
  }
}
