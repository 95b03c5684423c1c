import { easeOut, overshoot, progressOf } from '../../../engine/animation/tween.ts'
import { around, centerOf, inset, type Rect } from '../../../engine/geometry.ts'
import { Cutter } from '../../../engine/ui/layout.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import type { Chapter } from '../../content/campaign.ts'
import type { Ambience } from '../../core/ambience.ts'
import { translate } from '../../core/words.ts'
import type { Context } from '../context.ts'
import { buttonHeightOf } from '../frames.ts'
import { Screen } from '../screen.ts'
import { chapterCaption, chapterTitle } from './way.ts'

const BAND_HEIGHT = 270
const ENTRANCE_SECONDS = 0.9
/** How long it stays by itself. */
const READING_SECONDS = { least: 3, perLetter: 0.05 }

/** A chapter's name over its backdrop. With `then` it leads on, by itself after a while; without, it leads back. */
export class TitleCard extends Screen {
  readonly name = 'chapter'
  private time = this.context.settings.reducedMotion ? ENTRANCE_SECONDS : 0
  private secondsLeft: number

  constructor(
    context: Context,
    private readonly chapter: Chapter,
    private readonly then?: () => void,
  ) {
    super(context)
    this.secondsLeft = then ? READING_SECONDS.least + READING_SECONDS.perLetter * this.about.length : Infinity
  }

  override get ambience(): Ambience {
    return this.chapter
  }

  private get about(): string {
    return translate(this.context.definition.text, 'chapter about', this.chapter.about ?? '')
  }

  widgets(): Widget[] {
    const { canvas, kit, definition } = this.context
    const { bounds } = canvas
    const middle = centerOf(bounds)
    const band = around({ ...middle, y: middle.y - 50 }, bounds.width, BAND_HEIGHT)
    const button = around({ ...middle, y: band.y + BAND_HEIGHT + 70 }, 260, buttonHeightOf(this.context))
    const label = this.then ? definition.text.map.begin : definition.text.ok
    return [
      { rect: band, draw: () => this.drawBand(band) },
      kit.button(button, { id: 'ok', label, primary: true, press: () => this.goOn() }),
    ]
  }

  override update(dt: number): void {
    super.update(dt)
    this.time += dt
    this.secondsLeft -= dt
    if (this.secondsLeft <= 0) this.goOn()
  }

  override nextFrameIn(): number {
    return this.time < ENTRANCE_SECONDS ? 0 : Math.min(super.nextFrameIn(), this.secondsLeft)
  }

  /** A scene that follows has the backdrop to itself. */
  override draw(): void {
    if (this.context.navigator.top === this) super.draw()
  }

  override describe(): object {
    return { title: chapterTitle(this.context, this.chapter), about: this.about }
  }

  private goOn(): void {
    this.secondsLeft = Infinity
    if (this.then) this.then()
    else this.context.navigator.pop()
  }

  private drawBand(band: Rect): void {
    const { context, chapter, time } = this
    const { canvas, kit, definition } = context
    const { colors, textSizes } = definition.constants
    const middle = centerOf(band)
    const rule = band.width * easeOut(progressOf(time, 0, ENTRANCE_SECONDS))
    canvas.fill(band, colors.ink, 0.72)
    for (const y of [band.y, band.y + band.height]) canvas.fill(around({ ...middle, y }, rule, 3), colors.accent)
    const cut = new Cutter(inset(around(middle, Math.min(band.width, 900), band.height), 24, 20))
    kit.write(chapterCaption(context, chapter), cut.top(40), { size: textSizes.button, color: colors.dimText })
    const about = this.about ? cut.bottom(80) : undefined
    const shown = progressOf(time, 0.1, 0.5)
    const style = { size: textSizes.title * 0.8, color: colors.accent, outline: colors.ink, shadow: colors.shadow }
    canvas.group({ y: 30 * (1 - overshoot(shown)), alpha: 2 * shown }, () =>
      kit.write(chapterTitle(context, chapter), cut.rest, style),
    )
    if (about)
      canvas.group({ alpha: progressOf(time, 0.45, 0.45) }, () =>
        kit.write(this.about, about, { size: textSizes.button, lines: 3 }),
      )
  }
}
