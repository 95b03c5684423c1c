import type { BotKind } from '../../core/bots.ts'
import type { Random } from '../../core/random.ts'
import { writeMove } from '../rules/move.ts'
import type { Step } from '../rules/steps.ts'
import type { GridGame } from '../rules/game.ts'
import { bestProp, rescues } from './props.ts'
import { gridBot } from './grid-bot.ts'

/** A prop may give itself back, so that the bot could use it for ever. */
const MOST_PROPS_IN_A_ROW = 1000

export type Watcher = (move: string, steps: readonly Step[]) => void

/**
 * Lets a bot play until the game ends or it has made `maxMoves` moves. Props are free, and do not count as moves.
 * With no watcher the rules make no steps, which is several times faster.
 */
export function playOut(
  game: GridGame,
  kind: BotKind,
  random: Random,
  maxMoves: number,
  watch?: Watcher,
): { moves: number; metDeadEnd: boolean } {
  const bot = gridBot(kind, game, random)
  const tryMove = (move: string): boolean => {
    const steps: Step[] = []
    const isAccepted = !game.play(move, watch && steps)
    if (isAccepted) watch?.(move, steps)
    return isAccepted
  }
  const rescue = (): void => {
    for (const move of rescues(game, random)) if (tryMove(move)) return
    tryMove('resign')
  }

  let moves = 0
  let metDeadEnd = false
  for (let tries = 0; game.status === 'playing' && moves < maxMoves && tries < MOST_PROPS_IN_A_ROW; tries++) {
    const isLastMove = game.movesLeft === 1 || moves === maxMoves - 1
    const prop = isLastMove && kind !== 'random' && (bot.prop ? bot.prop() : bestProp(game, random))
    if (prop && tryMove(prop)) continue
    const cells = bot.choose()
    if (cells) {
      if (watch) tryMove(writeMove({ cells }, game.board))
      else game.playCells(cells)
      moves++
      tries = 0
    } else {
      metDeadEnd ||= game.isDeadEnd
      rescue()
    }
  }
  return { moves, metDeadEnd: metDeadEnd || game.ending === 'dead-end' || game.ending === 'stuck' }
}
