import { constants, text } from '../../../constants.ts'
import { UserError } from '../../../engine/errors.ts'
import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import { InputError } from '../../rules/problems.ts'
import { dialogBodyWidth, dialogFrame } from '../../screens/frames.ts'
import type { Workbench } from '../workbench.ts'
import { EditorDialog } from './dialog.ts'

const WIDTH = 660
const TALLEST_MESSAGE = 400

export const cancelButton = (): ButtonSpec => ({ id: 'cancel', label: text.cancel, press: () => undefined })
export const okButton = (): ButtonSpec => ({ id: 'ok', label: text.ok, primary: true, press: () => undefined })

/** A message over rows of buttons, each of which closes it. The primary one is the ready answer. */
export class ChoiceDialog extends EditorDialog {
  constructor(
    bench: Workbench,
    readonly name: string,
    private readonly title: string,
    private readonly message: string,
    private readonly choices: ButtonSpec[][],
  ) {
    super(bench)
    this.controls.focusedId = choices.flat().find(({ primary }) => primary)?.id
  }

  widgets(): Widget[] {
    const { context, message } = this
    const measured = context.canvas.measure(message, constants.textSizes.body, dialogBodyWidth(context, WIDTH))
    const height = message ? Math.min(measured.height + 16, TALLEST_MESSAGE) : 0
    const buttons = this.choices.map((row) => row.map((spec) => ({ ...spec, press: () => this.closeAnd(spec.press) })))
    const { widgets, body } = dialogFrame(context, this.title, height, buttons, WIDTH)
    return message ? [...widgets, context.kit.label(body, message, { lines: 30 })] : widgets
  }

  override describe(): object {
    return { message: this.message }
  }
}

export function tell(bench: Workbench, title: string, message: string): void {
  bench.open(new ChoiceDialog(bench, 'message', title, message, [[okButton()]]))
}

/** Does the work. If a file or a disk is at fault, a dialog says why. */
export function orTell(bench: Workbench, title: string, work: () => void): void {
  try {
    work()
  } catch (error) {
    if (!(error instanceof UserError || error instanceof InputError)) throw error
    tell(bench, title, error.message)
  }
}
