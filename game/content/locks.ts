import { isBroken, type Campaign, type Chapter, type LevelEntry } from './campaign.ts'

/** What locks need to know of a player's progress. */
export interface Wins {
  resultOf(key: string): { stars: number } | undefined
  /** Every chapter was open in the release that this player began with, and stays so. */
  readonly predatesGates?: boolean
}

/** What a closed gate still wants. */
export interface Wants {
  /** The chapter to finish first. */
  chapter?: Chapter
  /** The stars to have in all. */
  stars?: number
}

/** Which levels are open to one player. It keeps its answers, so make a new one after a win. */
export class Locks {
  private readonly starsByChapter = new Map<Chapter, number>()
  private readonly wantsByChapter = new Map<Chapter, Wants | undefined>()
  private readonly nextByChapter = new Map<Chapter, Set<LevelEntry>>()

  constructor(
    private readonly campaign: Campaign,
    private readonly wins: Wins,
    private readonly opensAll = false,
  ) {}

  /** In all chapters, side trips too. */
  get stars(): number {
    return this.campaign.chapters.reduce((sum, chapter) => sum + this.starsIn(chapter), 0)
  }

  starsIn(chapter: Chapter): number {
    const count = (): number => chapter.entries.reduce((sum, { key }) => sum + (this.wins.resultOf(key)?.stars ?? 0), 0)
    return kept(this.starsByChapter, chapter, count)
  }

  readonly isWon = ({ key }: LevelEntry): boolean => this.wins.resultOf(key) !== undefined

  /** Undefined once the chapter is open. One in which a level has been won never closes again. */
  wantsOf(chapter: Chapter): Wants | undefined {
    return kept(this.wantsByChapter, chapter, () => {
      const { gate, entries } = chapter
      if (!gate || this.opensAll || this.wins.predatesGates || entries.some(this.isWon)) return undefined
      const before = gate.follows ? chapterBefore(this.campaign, chapter) : undefined
      const wants = {
        chapter: before && !this.isFinished(before) ? before : undefined,
        stars: gate.stars > this.stars ? gate.stars : undefined,
      }
      return wants.chapter || wants.stars ? wants : undefined
    })
  }

  isOpen(entry: LevelEntry): boolean {
    const { chapter } = entry
    if (this.opensAll || this.isWon(entry)) return true
    if (this.wantsOf(chapter)) return false
    return !chapter.id || kept(this.nextByChapter, chapter, () => this.nextIn(chapter)).has(entry)
  }

  /** The levels that nothing but broken ones part from a win, or from the start. No other is read. */
  private nextIn({ entries }: Chapter): Set<LevelEntry> {
    const next = new Set(entries.slice(0, 1))
    for (const [index, entry] of entries.slice(1).entries()) {
      const before = entries[index]
      if (this.isWon(before) || (next.has(before) && isBroken(before))) next.add(entry)
    }
    return next
  }

  private isFinished({ entries }: Chapter): boolean {
    const last = entries.findLast((entry) => this.isWon(entry) || !isBroken(entry))
    return !last || this.isWon(last)
  }
}

/** The one that `opens: after` waits for. */
export function chapterBefore({ chapters }: Campaign, chapter: Chapter): Chapter | undefined {
  return chapters.slice(0, chapters.indexOf(chapter)).findLast(({ isOptional }) => !isOptional)
}

function kept<Key, Value>(answers: Map<Key, Value>, key: Key, work: () => Value): Value {
  if (!answers.has(key)) answers.set(key, work())
  return answers.get(key) as Value
}
