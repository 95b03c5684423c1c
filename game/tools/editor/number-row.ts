import { clamp, type Rect } from '../../../engine/geometry.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import { parseWhole } from '../../core/text/values.ts'
import { formatNumber } from '../../core/words.ts'
import type { Context } from '../../shell/context.ts'
import type { NumberField } from '../../views/editing/fields.ts'
import { PromptDialog } from './dialogs/prompt.ts'

/** The width of a stepper's right arrow with its margin, and the share of a stepper that its control takes. */
const ARROW = 50
const STEPPER_CONTROL = 0.54

/** Its arrows step the number, and a press between them asks for it. */
export function numberRow(context: Context, rect: Rect, field: NumberField<void>): Widget {
  const { editor, text } = context.definition
  const { id, label, value, least, most, step = 1 } = field
  const set = (wanted: number): void => field.set(clamp(wanted, least, most))
  const adjust = (direction: number): void => set(value + direction * step)
  const stepper = context.kit.stepper(rect, id, label, field.shown ?? formatNumber(text, value), adjust)
  const help = editor.text.typeHelp.number
  const question = {
    ...{ title: field.title ?? label, help, value: String(value) },
    objection: (answer: string) => (parseWhole(answer) === undefined ? help : undefined),
    submit: (answer: string) => set(parseWhole(answer) ?? value),
  }
  const right = rect.x + rect.width
  const press: Widget['press'] = (point) => {
    const isOnValue = !point || (point.x < right - ARROW && point.x > right - rect.width * STEPPER_CONTROL + 20)
    if (isOnValue) context.navigator.push(new PromptDialog(context, question))
    else stepper.press?.(point)
  }
  return { ...stepper, press }
}
