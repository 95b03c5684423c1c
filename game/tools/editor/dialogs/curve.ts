import { inset, mix, type Rect } from '../../../../engine/geometry.ts'
import { Cutter } from '../../../../engine/ui/layout.ts'
import type { Widget } from '../../../../engine/ui/widget.ts'
import type { Context } from '../../../shell/context.ts'
import { dialogFrame } from '../../../shell/frames.ts'
import type { NumberField } from '../../../views/editing/fields.ts'
import { stopsAlong, type Curve } from '../../playtest/curve.ts'
import { numberRow } from '../number-row.ts'
import { EditorDialog } from './dialog.ts'

const STEP = 5
const ROW = 46
const GAP = 6
const PREVIEW = 56
const HELP = 44

/** A number, or a choice between two arrows. */
export type Option = NumberField<void> | { id: string; label: string; shown: string; adjust(step: -1 | 1): void }

export interface CurveQuestion {
  name: string
  title: string
  help(): string
  /** How many levels the curve runs over. */
  count(): number
  /** How many of the game's levels come before these, and after. */
  others(): { before: number; after: number }
  options(): Option[]
  submit(curve: Curve): void
}

/** Asks for the win rates of a first and a last level, and shows the curve between them. */
export class CurveDialog extends EditorDialog {
  readonly name: string
  /** In percent. */
  private readonly chosen: Partial<Curve> = {}
  protected override readonly firstFocus = 'start'

  constructor(
    context: Context,
    private readonly question: CurveQuestion,
  ) {
    super(context)
    this.name = question.name
  }

  /** Until the designer says otherwise, the levels take their part of one curve over the whole game. */
  private get curve(): Curve {
    const { first, last } = this.context.definition.editor.curve
    const { before, after } = this.question.others()
    const steps = Math.max(1, before + this.question.count() + after - 1)
    const usualAt = (place: number): number => STEP * Math.ceil(mix(first, last, place / steps) / STEP - 1e-9)
    return {
      first: (this.chosen.first ?? usualAt(before)) / 100,
      last: (this.chosen.last ?? usualAt(steps - after)) / 100,
    }
  }

  widgets(): Widget[] {
    const { context, question } = this
    const { constants, text } = context.definition
    const options = [...question.options(), this.rate('first'), this.rate('last')]
    const start = (): void => this.closeAnd(() => question.submit(this.curve))
    const buttons = [
      { id: 'cancel', label: text.cancel, press: () => this.closeAnd() },
      { id: 'start', label: question.title, primary: true, disabled: question.count() === 0, press: start },
    ]
    const height = options.length * (ROW + GAP) + PREVIEW + GAP + HELP
    const { widgets, body } = dialogFrame(context, question.title, height, [buttons], 660)
    const cut = new Cutter(body, GAP)
    const rows = options.map((option) =>
      'adjust' in option
        ? context.kit.stepper(cut.top(ROW), option.id, option.label, option.shown, option.adjust)
        : numberRow(context, cut.top(ROW), option),
    )
    const preview = cut.top(PREVIEW)
    const style = { lines: 2, size: constants.textSizes.small, color: constants.colors.dimText }
    return [
      ...widgets,
      ...rows,
      { rect: preview, draw: () => this.drawPreview(preview) },
      context.kit.label(cut.rest, question.help(), style),
    ]
  }

  override describe(): object {
    return {
      curve: this.curve,
      options: Object.fromEntries(this.question.options().map(({ id, shown }) => [id, shown])),
    }
  }

  private rate(end: keyof Curve): Option {
    const { curve } = this
    const value = Math.round(100 * curve[end])
    const label = this.context.definition.editor.text.curve[end]
    const set = (rate: number): void => void (this.chosen[end] = rate)
    return { id: end, label, value, shown: `${value}%`, least: STEP, most: 100 - STEP, step: STEP, set }
  }

  private drawPreview(rect: Rect): void {
    const { canvas, definition } = this.context
    const { colors } = definition.constants
    const stops = stopsAlong(this.curve, this.question.count())
    const plot = inset(rect, 16, 7)
    const pitch = plot.width / stops.length
    canvas.frame(definition.textures.inset, rect, 18)
    stops.forEach(({ winRate, isBreather }, index) => {
      const height = winRate * plot.height
      const bar = { x: plot.x + index * pitch, y: plot.y + plot.height - height, width: pitch, height }
      canvas.fill(inset(bar, Math.min(2, pitch / 6), 0), isBreather ? colors.good : colors.accent)
    })
  }
}
