import * as v from 'valibot'
import { readDay, writeDay } from './days.ts'
import { Amount, Timestamp, wholeUpTo } from './fields.ts'
import type { SharedFile } from './shared-file.ts'

const Day = v.pipe(
  v.string(),
  v.check((text) => Number.isInteger(readDay(text)), 'is not a date such as 2030-01-31'),
)

/** The fields that feats add to the progress file. A game that keeps no feats never writes them. */
export const FEAT_FIELDS = {
  dailies: v.optional(v.array(v.looseObject({ day: Day, stars: wholeUpTo(3), best: Amount }))),
  badges: v.optional(v.array(v.looseObject({ name: v.string(), date: Timestamp }))),
  totals: v.optional(v.looseObject({ games: Amount, pieces: Amount, cascade: Amount, score: Amount })),
}
type Content = v.InferOutput<v.ObjectSchema<typeof FEAT_FIELDS, undefined>>

/** Games finished and pieces cleared add up. The cascade and the score are the greatest. */
export type Totals = Record<'games' | 'pieces' | 'cascade' | 'score', number>

export const NO_TOTALS: Readonly<Totals> = { games: 0, pieces: 0, cascade: 0, score: 0 }

export function joinedTotals(a: Totals, b: Partial<Totals>): Totals {
  const { games, pieces, cascade, score } = { ...NO_TOTALS, ...b }
  return {
    ...a,
    games: a.games + games,
    pieces: a.pieces + pieces,
    cascade: Math.max(a.cascade, cascade),
    score: Math.max(a.score, score),
  }
}

/** The daily levels that the player has won, their badges and their totals. */
export class Feats {
  constructor(private readonly file: Pick<SharedFile<Content>, 'content' | 'change'>) {}

  get totals(): Totals {
    return this.file.content.totals ?? NO_TOTALS
  }

  add(more: Totals): void {
    this.file.change((content) => (content.totals = joinedTotals(content.totals ?? NO_TOTALS, more)))
  }

  get daysWon(): Set<number> {
    return new Set(this.file.content.dailies?.map(({ day }) => readDay(day)))
  }

  dailyOf(day: number): { stars: number; best: number } | undefined {
    return this.file.content.dailies?.find((daily) => readDay(daily.day) === day)
  }

  recordDaily(day: number, stars: number, score: number): void {
    this.file.change((content) => {
      const daily = (content.dailies ??= []).find((other) => readDay(other.day) === day)
      if (daily) Object.assign(daily, { stars: Math.max(daily.stars, stars), best: Math.max(daily.best, score) })
      else content.dailies.push({ day: writeDay(day), stars, best: score })
    })
  }

  hasBadge(name: string): boolean {
    return this.file.content.badges?.some((badge) => badge.name === name) ?? false
  }

  /** Returns those that no window had given before. */
  award(names: readonly string[]): string[] {
    let fresh = names.filter((name) => !this.hasBadge(name))
    if (fresh.length === 0) return []
    const date = new Date().toISOString()
    this.file.change((content) => {
      const badges = (content.badges ??= [])
      fresh = names.filter((name) => !badges.some((badge) => badge.name === name))
      badges.push(...fresh.map((name) => ({ name, date })))
    })
    return fresh
  }
}
