import type { BotKind } from '../../core/bots.ts'
import { Random } from '../../core/random.ts'
import type { WellGame } from '../rules/game.ts'
import { CasualWellBot } from './casual.ts'
import { search, thinkWhile, type Thinking } from './search.ts'
import { sightOf } from './sight.ts'
import { greedyOf, type Strength, type Style } from './styles.ts'

export { thinkWhile, type Strength, type Thinking }

/** Takes all that it needs from the game and from `random` at once, so nothing that happens later changes the move. */
function begin(style: Style, game: WellGame, player: number, random: Random): Thinking {
  return search(sightOf(game, player), style, new Random(random.next()))
}

/** Starts the computer on a player's current block, in a game that is still being played. */
export function think(strength: Strength, game: WellGame, player: number, random: Random): Thinking {
  return begin(game.variant.styles[strength], game, player, random)
}

/** A bot for playtests. `choose` gives `undefined` once the game is over. */
export function wellBot(kind: BotKind, game: WellGame, random: Random, player = 0): { choose(): string | undefined } {
  if (kind === 'casual') return new CasualWellBot(game, random, player)
  return {
    choose() {
      if (game.status !== 'playing') return undefined
      if (kind === 'random') return random.pick(game.legalMoves(player))
      const { styles } = game.variant
      return thinkWhile(begin(kind === 'greedy' ? greedyOf(styles) : styles.hard, game, player, random), () => true)
    },
  }
}
