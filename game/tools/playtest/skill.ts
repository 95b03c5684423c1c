// The distance between the casual bot and the expert tells whether skill or luck decides a level.
import type { Level } from '../../core/mode.ts'
import { playSeries, type Series } from './series.ts'
import { statisticsOf, type Statistics } from './statistics.ts'

/** At most, since one of its moves costs as much as hundreds of the casual bot's. */
export const EXPERT_GAMES = 30

export type Skill = Record<'casual' | 'expert', Pick<Statistics, 'games' | 'wins' | 'winRate' | 'interval'>>

/** `onProgress` follows the expert, who takes nearly all of the time. */
export async function skillIn(
  levels: readonly Level[],
  { method, workers, games, signal }: Series,
  onProgress: (share: number) => void,
): Promise<Skill[]> {
  const play = async (bot: keyof Skill, series: Pick<Series, 'games' | 'onBatch'>): Promise<Skill['casual'][]> =>
    (await playSeries(levels, { method: { ...method, bot }, workers, signal, ...series }))
      .map(statisticsOf)
      .map(({ games, wins, winRate, interval }) => ({ games, wins, winRate, interval }))
  const casual = await play('casual', { games })
  const few = Math.min(games, EXPERT_GAMES)
  const expert = await play('expert', {
    games: few,
    onBatch: (soFar) => onProgress(soFar.reduce((sum, { scores }) => sum + scores.length, 0) / (few * levels.length)),
  })
  return levels.map((_, index) => ({ casual: casual[index], expert: expert[index] }))
}
