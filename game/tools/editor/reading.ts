import type { Level } from '../../core/mode.ts'
import { fill, formatNumber, lookUp } from '../../core/words.ts'
import { percent } from '../playtest/wording.ts'
import { shownBots } from './ratings.ts'
import type { Workbench } from './workbench.ts'

/** What the bots have made of a level so far. */
export interface Reading {
  words: string
  /** The rates of the bots besides the game's own. */
  others: string
  color: string
  share?: number
  expertShare?: number
  isSettled?: boolean
}

/** With no level, it tells of errors. */
export function readingOf({ definition, ratings, editings }: Workbench, level: Level | undefined): Reading {
  const { constants, editor, text } = definition
  const words = editor.text.meter
  const { colors } = constants
  const unrated = { others: '', color: colors.dimText }
  if (!level) return { ...unrated, words: words.broken }
  const [bot, ...rest] = shownBots(definition)
  const { winRate, statistics } = ratings.of(level, bot) ?? {}
  const hasGoal = editings[level.mode].hasGoal(level)
  if (!hasGoal && statistics)
    return { ...unrated, words: fill(words.score, { score: formatNumber(text, statistics.score.median) }) }
  if (!hasGoal || winRate === undefined) return { ...unrated, words: words.waiting }
  const grade = Object.entries(editor.grades).find(([, least]) => 100 * winRate >= least)?.[0]
  const settledRate = (other: typeof bot): number | undefined => ratings.of(level, other)?.statistics?.winRate
  const others = rest.map((other) => {
    const rate = settledRate(other)
    return fill(words.other, { bot: words.bots[other], rate: rate === undefined ? '…' : percent(rate) })
  })
  return {
    words: fill(words.rate, { grade: lookUp(words.grades, grade) ?? '', bot: words.bots[bot], rate: percent(winRate) }),
    others: others.join(', '),
    color: lookUp({ easy: colors.good, fair: colors.accent, hard: colors.warning }, grade) ?? editor.colors.error,
    share: winRate,
    expertShare: settledRate('expert'),
    isSettled: statistics !== undefined,
  }
}
