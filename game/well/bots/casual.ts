import { CASUAL } from '../../core/bots.ts'
import { Random } from '../../core/random.ts'
import type { WellGame } from '../rules/game.ts'
import { overflows, type WellLevel } from '../rules/level.ts'
import type { Placement } from '../rules/move.ts'
import type { Block } from '../rules/pieces.ts'
import type { Player } from '../rules/player.ts'
import type { Popper } from '../rules/popper.ts'
import type { Well } from '../rules/well.ts'
import { CHAIN_STEP, type Appraiser } from './appraiser.ts'
import { search, thinkWhile } from './search.ts'
import { sightOf } from './sight.ts'

const POP_WORTH = CHAIN_STEP / 2
const LOSS = -1e6
/** How far whim may shift the worth of a move. */
const WHIM = 150
const MOST_REMEMBERED = 10_000

/** The best move in each position of a puzzle, since game after game goes through the same few. */
const solutions = new WeakMap<WellLevel, Map<string, string>>()

/** Plays as a person might: it sees how this block would lie and what it would pop at once, but no chain. */
export class CasualWellBot {
  private readonly player: Player
  private readonly trial: Well
  private readonly popper: Popper
  private readonly appraiser: Appraiser

  constructor(
    private readonly game: WellGame,
    private readonly random: Random,
    player: number,
  ) {
    const { variant, level, numbers } = game
    this.player = game.players[player]
    this.trial = level.well.clone()
    this.popper = variant.popper(level, numbers)
    this.appraiser = variant.appraiser(level, this.popper)
  }

  choose(): string | undefined {
    const { game, random } = this
    if (game.status !== 'playing') return undefined
    const { goals, queue, moves, players } = game.level
    const isPuzzle = goals.length > 0 && queue.length >= moves && players === 1
    if (isPuzzle && random.below(CASUAL.hurriesOneIn) > 0) return this.solvePuzzle()
    return game.variant.shape.write(this.glance(!isPuzzle && random.below(CASUAL.errsOneIn) === 0))
  }

  private glance(errs: boolean): Placement {
    const { random } = this
    const { routes, well, blocks } = this.player
    let best = 0
    let bestWorth = -Infinity
    routes.survey()
    for (let placement = 0; placement < 4 * well.width; placement++) {
      if (this.game.variant.shape.isRepeat(blocks[0], placement) || !routes.reaches(placement)) continue
      const isSeen = !errs && random.below(CASUAL.overlooksOneIn) > 0
      const worth = (isSeen ? this.worthOf(placement, blocks[0]) : LOSS / 2) + random.below(WHIM)
      if (worth <= bestWorth) continue
      best = placement
      bestWorth = worth
    }
    return best
  }

  private worthOf(placement: Placement, block: Block): number {
    const { trial, popper, game } = this
    trial.copyFrom(this.player.well)
    game.variant.shape.lock(trial, placement, block)
    popper.settle(trial)
    const pops = popper.pop(trial, 1)
    if (pops) popper.settle(trial)
    return overflows(trial, game.level.lose) ? LOSS : this.appraiser.shape(trial) + (pops ? POP_WORTH : 0)
  }

  /** Where nothing is left to chance, a person thinks it through or takes a hint. */
  private solvePuzzle(): string | undefined {
    const { game, player } = this
    const known = solutions.get(game.level) ?? new Map<string, string>()
    if (known.size === MOST_REMEMBERED) known.clear()
    solutions.set(game.level, known)
    const sight = sightOf(game, player.index)
    const position = JSON.stringify([player.placed, sight.needs, sight.numbers, player.well.cells.join('.')])
    const move = known.get(position) ?? thinkWhile(search(sight, game.variant.styles.hard, new Random(0)), () => true)
    if (move) known.set(position, move)
    return move
  }
}
