import type { Definition } from '../../core/definition.ts'
import { fill, lookUp } from '../../core/words.ts'
import type { Brush } from '../../views/editing/brush.ts'
import { isSame } from '../../views/editing/draft.ts'
import { labelOf } from '../../views/editing/marks.ts'
import type { BoardPane } from './board/pane.ts'
import { goalLabel, goalsOf } from './model/goals.ts'
import { judge } from './model/verdict.ts'
import { describeFinding } from './panel/problems-tab.ts'
import type { Workbench } from './workbench.ts'

function helpFor(definition: Definition, brush: Brush): string {
  const count = brush.type === 'blocker' && brush.blocker.maxLayers > 1 ? ` ${brush.count}` : ''
  return fill(definition.editor.text.brushHelp[brush.type], { name: labelOf(definition, brush.name) + count })
}

/** The line under the board: news, else help for the widget in `attention`, else a problem, else help for the brush. */
export function statusOf(bench: Workbench, board: BoardPane, attention?: string): { words: string; color?: string } {
  const { definition } = bench.context
  const { editor } = definition
  if (board.gesture?.awaitsEnd) return { words: editor.text.pickEnd }
  if (bench.notice) return { words: bench.notice.words }
  const swatch = bench.brushes.find(({ id }) => `brush:${id}` === attention)
  const help = swatch ? helpFor(definition, swatch) : lookUp(editor.text.help, attention)
  if (help) return { words: help }
  const layer = attention?.match(/^layer:(.*)/s)?.[1]
  if (layer) return { words: fill(editor.text.layerHelp, { name: labelOf(definition, layer) }) }
  const goal = goalsOf(bench.draft).find(({ name }) => `goal:${name}` === attention)
  if (goal) return { words: fill(editor.text.goalHelp, { name: goalLabel(definition, goal) }) }
  const { findings } = judge(bench.draft)
  const finding = findings.find(({ cells }) => cells.some((cell) => isSame(cell, board.cursor))) ?? findings.at(0)
  if (finding) return { words: describeFinding(definition, finding), color: editor.colors[finding.severity] }
  if (bench.selection) return { words: editor.text.selected }
  return { words: bench.tool === 'brush' ? helpFor(definition, bench.brush) : editor.text.help[bench.tool] }
}
