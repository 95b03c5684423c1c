import { around, inset, type Rect } from '../../../../engine/geometry.ts'
import { Cutter } from '../../../../engine/ui/layout.ts'
import type { Widget } from '../../../../engine/ui/widget.ts'
import { scrolling } from '../../../shell/frames.ts'
import type { BoardPane } from '../board/pane.ts'
import { judge } from '../model/verdict.ts'
import type { Workbench } from '../workbench.ts'
import { Form } from './form.ts'
import { goalsTab } from './goals-tab.ts'
import { meterRow } from './meter-row.ts'
import { paintTab } from './paint-tab.ts'
import { problemsTab } from './problems-tab.ts'
import { rulesTab } from './rules-tab.ts'

const TABS = { paint: paintTab, rules: rulesTab, goals: goalsTab, problems: problemsTab }
const TAB_GAP = 4

type Tab = keyof typeof TABS

/** The tabs, what the chosen one holds, and the meter under them. */
export class SidePanel {
  tab: Tab = 'paint'

  constructor(
    private readonly bench: Workbench,
    private readonly board: BoardPane,
  ) {}

  show(tab: Tab): void {
    this.tab = tab
    this.bench.home.controls.scroller.offset.jumpTo(0)
  }

  widgets(rect: Rect): Widget[] {
    const { bench } = this
    const { context } = bench
    const cut = new Cutter(inset(rect, 16), 4)
    const tabs = this.tabButtons(cut.top(44))
    const meter = meterRow(bench, cut.bottom(60))
    const rule = { ...cut.rest, y: cut.rest.y + cut.rest.height - 2, height: 2 }
    const divider = {
      rect: rule,
      draw: () => context.canvas.fill(rule, context.definition.constants.colors.dimText, 0.25),
    }
    const lay = (area: Rect): Widget[] => {
      const form = new Form(bench, area)
      TABS[this.tab](form, this.board)
      return form.widgets
    }
    const body = { ...cut.rest, x: cut.rest.x - 10, width: cut.rest.width + 10, height: cut.rest.height - 2 }
    return [
      context.kit.panel(rect),
      ...tabs,
      ...scrolling(context, bench.home.controls.scroller, body, lay),
      divider,
      ...meter,
    ]
  }

  /** Each is as wide as its name, plus an equal share of the rest, so that all the names keep one size. */
  private tabButtons(row: Rect): Widget[] {
    const { constants, editor } = this.bench.definition
    const names = Object.keys(TABS) as Tab[]
    const widths = names.map(
      (tab) => this.bench.context.canvas.measure(editor.text.tabs[tab], constants.textSizes.small).width,
    )
    const spare = row.width - TAB_GAP * (names.length - 1) - widths.reduce((sum, width) => sum + width)
    const cut = new Cutter(row, TAB_GAP)
    return names.map((tab, index) => this.tabButton(cut.left(widths[index] + spare / names.length), tab))
  }

  private tabButton(rect: Rect, tab: Tab): Widget {
    const { constants, editor, textures } = this.bench.definition
    const { kit, canvas } = this.bench.context
    const { colors, textSizes } = constants
    const isShown = tab === this.tab
    const findings = tab === 'problems' ? judge(this.bench.draft).findings : []
    return kit.card(rect, { id: `tab:${tab}`, press: () => this.show(tab) }, () => {
      if (isShown) canvas.frame(textures.pill, rect, 16, { color: colors.accent })
      kit.write(editor.text.tabs[tab], inset(rect, 3, 2), {
        size: textSizes.small,
        color: isShown ? colors.ink : colors.text,
      })
      if (findings.length === 0) return
      const badge = around({ x: rect.x + rect.width - 6, y: rect.y + 2 }, 24)
      canvas.frame(textures.pill, badge, 12, { color: editor.colors[findings[0].severity] })
      kit.write(String(findings.length), badge, { size: 16, color: colors.ink })
    })
  }
}
