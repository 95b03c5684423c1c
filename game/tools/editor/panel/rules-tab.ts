import { columns } from '../../../../engine/ui/layout.ts'
import type { Definition } from '../../../core/definition.ts'
import { MAX_SIDE, parseWhole } from '../../../core/text/values.ts'
import type { Draft } from '../../../views/editing.ts'
import { heightOf, valueOf, widthOf, withKey } from '../../../views/editing/draft.ts'
import type { Field } from '../../../views/editing/fields.ts'
import { canGrow, EDGES, grown, LEAST_SIDE, resized } from '../model/resize.ts'
import { judge } from '../model/verdict.ts'
import { toolButton } from '../tool-button.ts'
import { addFields } from './fields.ts'
import type { Form } from './form.ts'

const LEAST_COLORS = 3

function sizeFields(draft: Draft, { editor }: Definition): Field<Draft>[] {
  const { settings } = editor.text
  const { hiddenRows } = draft.editing.frame
  const [width, height] = [widthOf(draft), heightOf(draft)]
  const side = (id: 'width' | 'height', value: number, most: number, set: (count: number) => Draft): Field<Draft> => ({
    type: 'number',
    id,
    label: settings[id],
    value,
    least: LEAST_SIDE,
    most,
    set,
  })
  return [
    side('width', width, MAX_SIDE, (count) => resized(draft, count, height)),
    // The hidden rows must fit in the file's grid too.
    side('height', height - hiddenRows, MAX_SIDE - hiddenRows, (count) => resized(draft, width, count + hiddenRows)),
  ]
}

function colorsField(draft: Draft, { editor }: Definition): Field<Draft> {
  const { editing, catalog } = draft
  const { level } = judge(draft)
  const colors = parseWhole(valueOf(draft, 'colors') ?? '') ?? (level && editing.colorsOf(level))
  return {
    type: 'number',
    id: 'colors',
    label: editor.text.settings.colors,
    value: colors ?? LEAST_COLORS,
    least: LEAST_COLORS,
    most: editing.kinds(catalog).length,
    shown: colors ? undefined : editor.text.values.auto,
    set: (count) => withKey(draft, 'colors', count),
  }
}

/** A button to grow at each edge, then one to shrink. */
function addEdges(form: Form): void {
  const { bench } = form
  const { draft } = bench
  const rects = columns(form.row(40), 2 * EDGES.length, 4)
  const buttons = (['grow', 'trim'] as const).flatMap((verb) => {
    const step = verb === 'grow' ? 1 : -1
    return EDGES.map((edge) => ({
      id: `${verb}-${edge}`,
      icon: form.definition.editor.icons[verb][edge],
      disabled: !canGrow(draft, edge, step),
      press: () => bench.edit(grown(draft, edge, step)),
    }))
  })
  form.widgets.push(...buttons.map((spec, index) => toolButton(bench.context, rects[index], spec)))
}

export function rulesTab(form: Form): void {
  const { definition } = form
  const { draft } = form.bench
  addFields(form, [{ type: 'text', key: 'name' }, { type: 'text', key: 'tip' }, ...sizeFields(draft, definition)])
  addEdges(form)
  addFields(form, [
    colorsField(draft, definition),
    ...draft.editing.rules(draft, definition),
    { type: 'switch', key: 'undo' },
  ])
}
