import * as v from 'valibot'
import type { Store } from '../../engine/host.ts'
import { FEAT_FIELDS, Feats } from './feats.ts'
import { Amount, Timestamp, wholeUpTo } from './fields.ts'
import type { Format } from './json-file.ts'
import { SharedFile } from './shared-file.ts'

export interface LevelResult {
  stars: number
  best: number
}

export interface HighScore {
  score: number
  date: Date
}

const SCORES_KEPT = 5

// Lists, not objects, so that any text is a safe key. Loose objects keep the fields that later releases add.
const Score = v.looseObject({ table: v.string(), score: Amount, date: Timestamp })
const Content = v.looseObject({
  levels: v.optional(v.array(v.looseObject({ key: v.string(), stars: wholeUpTo(3), best: Amount })), () => []),
  highScores: v.optional(v.array(Score), () => []),
  seen: v.optional(v.array(v.string()), () => []),
  /** Missing from a file that was begun before chapters could have gates. */
  knowsGates: v.optional(v.boolean()),
  ...FEAT_FIELDS,
})
type Content = v.InferOutput<typeof Content>

const FORMAT: Format<Content> = { kind: 'progress', version: 1, schema: Content }

/** What the player has won, scored and been shown. */
export class Progress {
  /** The latest win, until the map has shown it. `hadStars` is undefined if the level was never won before. */
  news: { key: string; hadStars: number | undefined } | undefined
  readonly feats: Feats
  private readonly file: SharedFile<Content>
  private index: { levels: Content['levels']; byKey: Map<string, LevelResult> } | undefined

  constructor(store: Store, folder: string, onProblem: (message: string) => void) {
    this.file = new SharedFile(store, folder, FORMAT, onProblem, { knowsGates: true })
    this.feats = new Feats(this.file)
  }

  get predatesGates(): boolean {
    return !this.file.content.knowsGates
  }

  /** The keys of the levels that are won, in the order of their first wins. */
  get wonKeys(): string[] {
    return this.file.content.levels.map(({ key }) => key)
  }

  /** Undefined until the level is won. */
  resultOf(key: string): LevelResult | undefined {
    const { levels } = this.file.content
    if (this.index?.levels !== levels)
      this.index = { levels, byKey: new Map(levels.toReversed().map(({ key, stars, best }) => [key, { stars, best }])) }
    return this.index.byKey.get(key)
  }

  /** The most stars and the best score are kept, even if they come from different games. */
  recordWin(key: string, stars: number, score: number): { isBest: boolean } {
    let isBest = true
    if (this.news?.key !== key) this.news = { key, hadStars: this.resultOf(key)?.stars }
    this.file.change(({ levels }) => {
      const level = levels.find((level) => level.key === key)
      isBest = !level || score > level.best
      if (level) Object.assign(level, { stars: Math.max(level.stars, stars), best: Math.max(level.best, score) })
      else levels.push({ key, stars, best: score })
    })
    this.index = undefined
    return { isBest }
  }

  /** Best first. */
  highScores(table: string): HighScore[] {
    return ranked(this.file.content, table).map(({ score, date }) => ({ score, date: new Date(date) }))
  }

  /** Returns the rank from 1, if the score is among those kept. Of equal scores, the earlier ranks higher. */
  recordScore(table: string, score: number): number | undefined {
    const entry = { table, score, date: new Date().toISOString() }
    this.file.change((content) => {
      content.highScores.push(entry)
      const kept = ranked(content, table).slice(0, SCORES_KEPT)
      content.highScores = [...content.highScores.filter((other) => other.table !== table), ...kept]
    })
    return ranked(this.file.content, table).indexOf(entry) + 1 || undefined
  }

  hasSeen(card: string): boolean {
    return this.file.content.seen.includes(card)
  }

  markSeen(card: string): void {
    if (this.hasSeen(card)) return
    this.file.change(({ seen }) => {
      if (!seen.includes(card)) seen.push(card)
    })
  }
}

function ranked({ highScores }: Content, table: string): Content['highScores'] {
  return highScores.filter((entry) => entry.table === table).sort((a, b) => b.score - a.score)
}
