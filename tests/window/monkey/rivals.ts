import { playRound } from '../../../game/online/client/bot.ts'
import { until } from '../../online/rig.ts'

/** Short enough for matches to end in every way while a monkey is there. */
export const LIMITS = { startSeconds: 1, turnSeconds: 5, graceSeconds: 6, moves: 4, pairs: 8 }

/** Has a bot take every rematch. `faults` gets what it meets that is not an ordinary end to a stay. */
export function playOn(bot, faults) {
  const play = async () => {
    for (let round = 1; ; round++) {
      await until(bot, () => bot.round >= round)
      await playRound(bot, { kind: 'greedy', seed: round, pause: 0.8 })
      bot.ask('rematch')
    }
  }
  play().catch((error) => ['bad-server', 'fault', undefined].includes(error.code) && faults.push(error))
  return bot
}
