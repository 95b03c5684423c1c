import { clamp } from '../../../../engine/geometry.ts'
import { Cutter } from '../../../../engine/ui/layout.ts'
import type { Widget } from '../../../../engine/ui/widget.ts'
import type { Level } from '../../../core/mode.ts'
import { fill, lookUp } from '../../../core/words.ts'
import { dialogFrame } from '../../../shell/frames.ts'
import { withKey } from '../../../views/editing/draft.ts'
import { tune, type Tuning } from '../../playtest/tune.ts'
import { percent } from '../../playtest/wording.ts'
import type { Workbench } from '../workbench.ts'
import { cancelButton, ChoiceDialog } from './choice.ts'
import { EditorDialog } from './dialog.ts'
import { JobDialog, type Job } from './job.ts'

const STEP = 5

/** Asks for a win rate, lets the bot search, and offers what it found as an edit that can be undone. */
export class TuneDialog extends EditorDialog {
  readonly name = 'tune'
  protected override readonly firstFocus = 'start'
  private winRate = this.context.definition.editor.tuneWinRate

  constructor(
    private readonly bench: Workbench,
    private readonly level: Level,
  ) {
    super(bench.context)
  }

  widgets(): Widget[] {
    const { constants, editor, text } = this.context.definition
    const { context } = this
    const words = editor.text.tune
    const { widgets, body } = dialogFrame(context, words.title, 148, [
      [
        { id: 'cancel', label: text.cancel, press: () => this.closeAnd() },
        { id: 'start', label: words.title, primary: true, press: () => this.closeAnd(() => this.start()) },
      ],
    ])
    const cut = new Cutter(body, 6)
    const adjust = (step: number): void => void (this.winRate = clamp(this.winRate + STEP * step, STEP, 100 - STEP))
    const stepper = context.kit.stepper(cut.top(58), 'win-rate', words.winRate, `${this.winRate}%`, adjust)
    const style = { lines: 3, size: constants.textSizes.small, color: constants.colors.dimText }
    return [...widgets, stepper, context.kit.label(cut.rest, words.help, style)]
  }

  private start(): void {
    const { editor } = this.context.definition
    const { bench, level } = this
    const job: Job = async (signal, progress) => {
      const onProgress = (share: number, stage: string): void =>
        progress(share, fill(editor.text.tune.trying, { stage }))
      const series = await bench.bots.series(editor.games.tune, signal)
      const tuning = await tune(level, { ...series, winRate: this.winRate / 100, onProgress, stopsEarly: true })
      return () => this.offer(tuning)
    }
    bench.open(new JobDialog(bench.context, editor.text.tune.title, editor.text.meter.waiting, job))
  }

  private offer({ edits, check, isMet }: Tuning): void {
    const { bench } = this
    const { tune: words, settings, headings } = this.context.definition.editor.text
    const entries = Object.entries(edits)
    const changes = entries.map(([key, value]) => `${lookUp(headings, key) ?? lookUp(settings, key)}: ${value}`)
    const values = {
      changes: changes.join('\n'),
      rate: percent(check.winRate),
      games: check.games,
      wanted: this.winRate,
    }
    const press = (): void => bench.edit(entries.reduce((draft, entry) => withKey(draft, ...entry), bench.draft))
    const choices = [
      [cancelButton(this.context.definition.text), { id: 'apply', label: words.apply, primary: isMet, press }],
    ]
    bench.open(
      new ChoiceDialog(bench.context, 'tuned', words.title, fill(isMet ? words.found : words.missed, values), choices),
    )
  }
}
