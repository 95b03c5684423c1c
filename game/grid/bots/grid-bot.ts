import type { BotKind } from '../../core/bots.ts'
import type { Cell } from '../../core/mechanic.ts'
import type { Random } from '../../core/random.ts'
import type { GridGame } from '../rules/game.ts'
import { CasualBot } from './casual.ts'
import { ExpertBot } from './expert.ts'
import { GreedyBot } from './greedy.ts'

export interface GridBot {
  /** The next move, or `undefined` where none is legal. The array may be reused by the next call. */
  choose(): readonly Cell[] | undefined
  /** The use of a prop before the last move, for a bot that does not try each use out. */
  prop?(): string | undefined
}

class RandomBot {
  constructor(
    private readonly game: GridGame,
    private readonly random: Random,
  ) {}

  choose(): readonly Cell[] | undefined {
    const { game } = this
    return game.status === 'playing' && game.movesLeft !== 0 ? game.move.any(this.random) : undefined
  }
}

const BOTS = { random: RandomBot, casual: CasualBot, greedy: GreedyBot, expert: ExpertBot }

/** A bot draws on `random` alone, never on the game's own stream, so it cannot know the pieces to come. */
export function gridBot(kind: BotKind, game: GridGame, random: Random): GridBot {
  return new BOTS[kind](game, random)
}
