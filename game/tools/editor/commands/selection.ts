import type { Coordinates } from '../../../core/cell-name.ts'
import { fill } from '../../../core/words.ts'
import { Selection, wholeOf, type Axis } from '../model/selection.ts'
import type { Workbench } from '../workbench.ts'

export function selectAll(bench: Workbench): void {
  bench.selection = Selection.of(bench.draft, wholeOf(bench.draft))
}

export function copy(bench: Workbench): void {
  if (!bench.selection) return
  bench.clip = bench.selection.clip
  bench.say(fill(bench.definition.editor.text.copied, { ...bench.clip.area }))
}

export function erase(bench: Workbench): void {
  bench.selection = bench.selection?.erased()
}

export function cut(bench: Workbench): void {
  copy(bench)
  erase(bench)
}

export function paste(bench: Workbench, corner: Coordinates): void {
  if (!bench.clip) return
  const pasted = Selection.pasted(bench.draft, bench.clip, corner)
  if (pasted) bench.selection = pasted
  else bench.say(bench.definition.editor.text.cannotPaste)
}

/** With nothing selected, it flips the whole board. */
export function flip(bench: Workbench, axis: Axis): void {
  const { selection, draft } = bench
  if (selection) bench.selection = selection.flipped(axis)
  else bench.edit(Selection.of(draft, wholeOf(draft)).flipped(axis).result)
}
