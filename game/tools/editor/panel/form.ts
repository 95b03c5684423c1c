import type { Rect } from '../../../../engine/geometry.ts'
import { tiles } from '../../../../engine/ui/layout.ts'
import type { Widget } from '../../../../engine/ui/widget.ts'
import type { Definition } from '../../../core/definition.ts'
import type { Draft } from '../../../views/editing.ts'
import type { NumberField } from '../../../views/editing/fields.ts'
import { numberRow } from '../number-row.ts'
import type { Workbench } from '../workbench.ts'

const GAP = 6

/** Lays a tab's rows out from the top down. Each edits the draft, so each can be undone. */
export class Form {
  readonly widgets: Widget[] = []
  private y: number

  constructor(
    readonly bench: Workbench,
    readonly area: Rect,
  ) {
    this.y = area.y
  }

  get definition(): Definition {
    return this.bench.definition
  }

  row(height = this.definition.editor.layout.rowHeight): Rect {
    this.y += height + GAP
    return { ...this.area, y: this.y - height - GAP, height }
  }

  /** Rows of tiles that fill the width, each about this wide. */
  tiles(count: number, width: number, height?: number): Rect[] {
    const perRow = Math.round((this.area.width + GAP) / (width + GAP))
    const side = (this.area.width + GAP) / perRow - GAP
    const rows = Array.from({ length: Math.ceil(count / perRow) }, () => this.row(height ?? side))
    return rows.flatMap((row) => tiles(row, perRow, side, row.height, GAP)).slice(0, count)
  }

  heading(words: string): void {
    const { constants } = this.definition
    const style = { align: 'left', size: constants.textSizes.small, color: constants.colors.dimText } as const
    this.widgets.push(this.bench.context.kit.label(this.row(22), words, style))
  }

  number(field: NumberField<Draft>, rect = this.row()): void {
    const { bench } = this
    this.widgets.push(numberRow(bench.context, rect, { ...field, set: (value) => bench.edit(field.set(value)) }))
  }
}
