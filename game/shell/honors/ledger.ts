import type { RulesGame } from '../../core/mode.ts'
import { readDay, streakOn } from '../../storage/days.ts'
import type { TurnResult } from '../../core/session.ts'
import { fillNumbers } from '../../core/words.ts'
import { joinedTotals, NO_TOTALS } from '../../storage/feats.ts'
import type { PlayState } from '../../storage/save-file.ts'
import type { Context } from '../context.ts'
import type { Notice } from '../notices.ts'
import { awardBadges } from './badges.ts'

/** What one game adds to the player's feats. It is stored as soon as the rules decide, and told once the board has shown it. */
export class Ledger {
  private unstored = NO_TOTALS
  private news: Notice[] = []
  private isCounted = false

  constructor(private readonly context: Context) {}

  /** A move of the player's own. */
  note({ clears }: TurnResult): void {
    const pieces = clears.reduce((sum, clear) => sum + clear.pieces, 0)
    this.unstored = joinedTotals(this.unstored, { pieces, cascade: clears.length })
  }

  /** Returns whether it beats an earlier win of that day's level. */
  conclude({ status, stars, score }: RulesGame, { extra }: PlayState): boolean {
    const { constants, text, textures } = this.context.definition
    const { feats } = this.context.storage.progress
    // A lost game that is taken back and finished again is still one game.
    this.unstored = joinedTotals(this.unstored, { games: this.isCounted ? 0 : 1, score })
    this.isCounted = true
    const day = status === 'won' ? readDay(String(extra?.daily)) : NaN
    const earlier = feats.dailyOf(day)
    if (Number.isInteger(day)) {
      feats.recordDaily(day, stars, score)
      const words = fillNumbers(text, text.daily.streak, { count: streakOn(day, feats.daysWon) })
      if (!earlier && constants.menu.streak) this.news.push({ picture: textures.streak, title: text.daily.won, words })
    }
    this.store()
    return earlier !== undefined && score > earlier.best
  }

  store(): void {
    const { context, unstored } = this
    const { constants, text } = context.definition
    const { badges, records } = constants.menu
    if (unstored === NO_TOTALS || !(badges || records)) return
    context.storage.progress.feats.add(unstored)
    this.unstored = NO_TOTALS
    for (const { picture, title, help } of badges ? awardBadges(context, context.campaign) : [])
      this.news.push({ picture, title: fillNumbers(text, text.records.earned, { title }), words: help })
  }

  tell(): void {
    for (const notice of this.news.splice(0)) this.context.notices.show(notice)
  }
}
