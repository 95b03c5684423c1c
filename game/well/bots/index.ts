import type { BotKind } from '../../core/bots.ts'
import { Random } from '../../core/random.ts'
import type { WellGame } from '../rules/game.ts'
import { search, type Thinking } from './search.ts'
import { sightOf } from './sight.ts'
import { greedyOf, type Strength, type Style } from './styles.ts'

export type { Strength, Thinking }

/** Takes all that it needs from the game and from `random` at once, so nothing that happens later changes the move. */
function begin(style: Style, game: WellGame, player: number, random: Random): Thinking {
  return search(sightOf(game, player), style, new Random(random.below(2 ** 31)))
}

/** Starts the computer on a player's current block, in a game that is still being played. */
export function think(strength: Strength, game: WellGame, player: number, random: Random): Thinking {
  return begin(game.variant.styles[strength], game, player, random)
}

/** Thinks on for as long as `hasTime` allows. Returns the move once it is found. */
export function thinkWhile(thinking: Thinking, hasTime: () => boolean): string | undefined {
  do {
    const progress = thinking.next()
    if (progress.done) return progress.value
  } while (hasTime())
  return undefined
}

/** A bot for playtests. `choose` gives `undefined` once the game is over. */
export function wellBot(kind: BotKind, game: WellGame, random: Random, player = 0): { choose(): string | undefined } {
  return {
    choose() {
      if (game.status !== 'playing') return undefined
      if (kind === 'random') return random.pick(game.legalMoves(player))
      const { styles } = game.variant
      const style = { casual: styles.easy, greedy: greedyOf(styles), expert: styles.hard }[kind]
      return thinkWhile(begin(style, game, player, random), () => true)
    },
  }
}
