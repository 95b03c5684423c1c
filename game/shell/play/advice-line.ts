import type { Rect } from '../../../engine/geometry.ts'
import { pagesOf } from '../../views/message-pages.ts'
import { drawMessage } from '../../views/panel.ts'
import { ADVICE_BREAK } from '../../views/stage.ts'
import type { Context } from '../context.ts'
import { withKeyNames } from '../key-names.ts'

const SECONDS_A_LETTER = 0.06

/** The line under the board: a notice for a few seconds, or else the standing advice, a page at a time if it is long. */
export class AdviceLine {
  notice: { words: string; isWarning: boolean; secondsLeft: number } | undefined
  private paged = { key: '', pages: [''] }
  private page = { index: 0, age: 0 }

  constructor(private readonly context: Context) {}

  say(words: string, isWarning: boolean): void {
    this.notice = { words, isWarning, secondsLeft: this.context.definition.constants.timings.message }
  }

  update(dt: number): void {
    if (this.notice && (this.notice.secondsLeft -= dt) <= 0) this.notice = undefined
    this.page.age += dt
    if (this.pageTurnsIn <= 0) this.page = { index: (this.page.index + 1) % this.paged.pages.length, age: 0 }
  }

  nextFrameIn(): number {
    return Math.min(this.notice?.secondsLeft ?? Infinity, this.pageTurnsIn)
  }

  draw(rect: Rect, advice = ''): void {
    const { context, notice } = this
    const parts = notice ? [notice.words] : advice.split(ADVICE_BREAK).map((part) => withKeyNames(context, part))
    const key = `${rect.width} ${context.canvas.unit} ${parts.join()}`
    if (key !== this.paged.key) {
      this.paged = { key, pages: parts.flatMap((part) => pagesOf(context, rect, part)) }
      this.page = { index: 0, age: 0 }
    }
    const color = notice?.isWarning ? context.definition.constants.colors.warning : undefined
    if (this.shown) drawMessage(context, rect, this.shown, color)
  }

  /** Only where there are several. */
  describe(): { page?: string } {
    return this.paged.pages.length > 1 ? { page: this.shown } : {}
  }

  private get shown(): string {
    return this.paged.pages[this.page.index]
  }

  private get pageTurnsIn(): number {
    const seconds = Math.max(this.context.definition.constants.timings.message, this.shown.length * SECONDS_A_LETTER)
    return this.paged.pages.length > 1 ? seconds - this.page.age : Infinity
  }
}
