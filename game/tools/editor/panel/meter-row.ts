import type { Rect } from '../../../../engine/geometry.ts'
import { Cutter } from '../../../../engine/ui/layout.ts'
import type { Widget } from '../../../../engine/ui/widget.ts'
import { TuneDialog } from '../dialogs/tune.ts'
import { judge } from '../model/verdict.ts'
import { drawBar } from '../pictures.ts'
import { readingOf } from '../reading.ts'
import type { Workbench } from '../workbench.ts'

/** The difficulty meter, which is pale until its games are in, and the button that tunes. */
export function meterRow(bench: Workbench, rect: Rect): Widget[] {
  const { context, draft } = bench
  const { kit, canvas, definition } = context
  const { constants, editor } = definition
  const { level } = judge(draft)
  const { words, others, share = 0, expertShare, color, isSettled } = readingOf(bench, level)
  const cut = new Cutter(rect, 2)
  const tune = kit.button(
    { ...cut.right(80), y: rect.y + 8, height: 48 },
    {
      id: 'tune',
      label: editor.text.tune.title,
      disabled: !level || !draft.editing.hasGoal(level),
      press: () => level && bench.open(new TuneDialog(bench, level)),
    },
  )
  cut.right(4)
  const [line, bar] = [cut.top(24), cut.top(14)]
  const drawBars = (): void => {
    drawBar(context, bar, share, color, isSettled ? 1 : 0.5)
    if (expertShare === undefined) return
    const x = bar.x + (bar.width - 4) * expertShare
    canvas.fill({ x, y: bar.y - 2, width: 4, height: bar.height + 4 }, editor.colors.expert)
  }
  return [
    kit.label(line, words, { size: constants.textSizes.small, align: 'left', color }),
    { rect: bar, draw: drawBars },
    kit.label(cut.rest, others, { size: 16, align: 'left', color: editor.colors.expert }),
    tune,
  ]
}
