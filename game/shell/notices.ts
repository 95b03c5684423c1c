import { easeOut, overshoot, progressOf } from '../../engine/animation/tween.ts'
import { centerOf, inset } from '../../engine/geometry.ts'
import { Cutter } from '../../engine/ui/layout.ts'
import type { ViewContext } from '../views/context.ts'

export interface Notice {
  /** A picture comes with a prize, and makes a fanfare of it. */
  picture?: string
  title: string
  words: string
}

const CARD = { width: 520, height: 88, margin: 6 }
const SLIDE = 0.3
/** Seconds after which a notice counts as read. */
const READING = 1.5
/** A notice that others wait behind stays for this share of its time. */
const HURRIED = 0.6

/** News that slides in over whatever screen is open, one at a time, and waits for no answer. */
export class Notices {
  private queue: Notice[] = []
  private age = 0
  private isWaiting = false

  constructor(
    private readonly context: ViewContext,
    private readonly onShow: (notice: Notice) => void,
  ) {}

  /** Plain news takes the place of the last, which it makes out of date. */
  show(notice: Notice): void {
    this.onShow(notice)
    const [shown] = this.queue
    this.queue = [...this.queue.filter(({ picture }) => picture), notice]
    if (this.queue[0] !== shown) this.age = 0
  }

  /** While they `mustWait`, the one that shows slides out. It comes again unless there was time to read it. */
  update(dt: number, mustWait: boolean): void {
    const notice = this.queue.at(0)
    this.isWaiting = mustWait && this.age < READING
    if (!notice) return
    if (this.isWaiting) return void (this.age = Math.max(0, Math.min(this.age, SLIDE) - dt))
    if (this.age === 0 && dt > 0 && notice.picture) this.context.audio.play('goal')
    this.age = Math.max(this.age, mustWait ? this.life - SLIDE : 0) + dt
    if (this.age < this.life) return
    this.queue.shift()
    this.age = 0
  }

  nextFrameIn(): number {
    if (this.queue.length === 0 || (this.isWaiting && this.age === 0)) return Infinity
    return this.age < 3 * SLIDE ? 0 : Math.max(0, this.life - SLIDE - this.age)
  }

  draw(): void {
    const notice = this.queue.at(0)
    if (!notice || this.age === 0) return
    const { canvas, kit, settings, definition } = this.context
    const { constants, textures } = definition
    const { colors, textSizes } = constants
    const shown = easeOut(Math.min(progressOf(this.age, 0, SLIDE), progressOf(this.life - this.age, 0, SLIDE)))
    const width = Math.min(CARD.width, canvas.bounds.width - 24)
    const card = { x: (canvas.bounds.width - width) / 2, y: CARD.margin, width, height: CARD.height }
    canvas.group({ y: settings.reducedMotion ? 0 : CARD.height * (shown - 1), alpha: shown }, () => {
      canvas.frame(textures.panel, card, 24)
      const cut = new Cutter(inset(card, 20, 10), 12)
      if (notice.picture) {
        const middle = centerOf(cut.left(64))
        const scale = settings.reducedMotion ? 1 : overshoot(progressOf(this.age, SLIDE, 2 * SLIDE))
        canvas.picture(textures.rays, middle, 120, { color: colors.accent, additive: true, alpha: 0.7, scale })
        canvas.picture(notice.picture, middle, 74, { scale })
      }
      const lines = new Cutter(cut.rest)
      const align = notice.picture ? 'left' : 'center'
      kit.write(notice.title, lines.top(32), { align, color: colors.accent })
      kit.write(notice.words, lines.rest, { align, size: textSizes.small, lines: 2 })
    })
  }

  private get life(): number {
    return 2 * SLIDE + this.context.definition.constants.timings.message * (this.queue.length > 1 ? HURRIED : 1)
  }
}
