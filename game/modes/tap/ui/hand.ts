import { around } from '../../../../engine/geometry.ts'
import type { Words } from '../../../core/definition.ts'
import type { Cell } from '../../../core/mechanic.ts'
import type { Forecast, GridMove } from '../../../grid/rules/grid-move.ts'
import type { Marks } from '../../../grid/views/board-view.ts'
import { drawSeal } from '../../../grid/views/groups/feedback.ts'
import type { Hand, Table } from '../../../grid/views/hand.ts'
import { nudgeOf, type Hint } from '../../../grid/views/hints.ts'
import { drawHintOutline, drawOutline } from '../../../grid/views/outline.ts'
import { TapInput } from './input.ts'

/** In cells. */
const SEAL = 0.46

/** Outlines the group in focus, marks each group with the special that it would make, and joins specials that touch. */
export class TapHand implements Hand {
  readonly input: TapInput
  /** The rules, on the board as it is shown. */
  private readonly shown: GridMove

  constructor(private readonly table: Table) {
    this.shown = table.level.game.moveOn(table.board.playback.board)
    this.input = new TapInput(table, (cell) => this.groupOf(cell))
  }

  get held(): readonly Cell[] {
    return this.groupOf(this.input.focus)
  }

  wordsIn({ advice, panel }: Words): ReturnType<Hand['wordsIn']> {
    return { confirm: panel.confirmMove, manual: advice.pickGroup, tutorial: advice.tapTutorial }
  }

  refused(cells: readonly Cell[]): void {
    this.table.board.wobble(cells)
  }

  letGo(): void {
    this.input.letGo()
  }

  marks(hint: Hint | undefined, isLive: boolean): Marks {
    const { board, context } = this.table
    const { painter } = board
    const { colors } = context.definition.constants
    const held = new Set(isLive && this.held.every((cell) => board.isSettledAt(cell)) ? this.held : [])
    const hinted = new Set(this.groupOf(hint?.cells[0]))
    const heldColor = this.input.isComplete ? colors.good : colors.text
    const nudge = nudgeOf(hint)
    return {
      under: () => {
        this.tint(hinted, colors.accent)
        this.tint(held, heldColor)
        this.drawAuras()
      },
      stanceOf: (cell) =>
        hinted.has(cell) || held.has(cell)
          ? { scale: hinted.has(cell) ? 1 + 0.1 * nudge : 1, pose: held.has(cell) ? 'selected' : undefined }
          : undefined,
      over: () => {
        drawHintOutline(painter, hinted)
        drawOutline(painter, held, heldColor)
        this.drawForecasts()
        if (hint?.pointed) painter.drawHand(painter.placeOf(hint.cells[0], 0.2 * (1 - nudge)))
      },
    }
  }

  private foresee(cell: Cell | undefined): Forecast | undefined {
    return cell === undefined || this.shown.refusal([cell]) ? undefined : this.shown.foresee?.([cell])
  }

  private groupOf(cell: Cell | undefined): Cell[] {
    const { cells = [], partners = [] } = this.foresee(cell) ?? {}
    return [...cells, ...partners]
  }

  private tint(group: ReadonlySet<Cell>, color: string): void {
    const { painter } = this.table.board
    const { grid } = painter
    for (const cell of group)
      painter.context.canvas.fill(around(grid.toScreen(painter.placeOf(cell)), grid.cell), color, 0.2)
  }

  /** A special that is there shines, which tells it from one that is promised. */
  private drawAuras(): void {
    const { board, context } = this.table
    const { constants, textures } = context.definition
    const { painter } = board
    const style = { color: constants.colors.accent, additive: true }
    for (const cell of painter.board.cells)
      if (painter.board.special[cell] && board.isStill(cell))
        painter.picture(textures.rays, painter.placeOf(cell), style, 1.7)
  }

  private drawForecasts(): void {
    const { board } = this.table
    const { painter } = board
    const isPlain = (cell: Cell): boolean => !painter.board.special[cell] && board.isStill(cell)
    const seen = new Set<Cell>()
    for (const cell of painter.board.cells) {
      if (seen.has(cell) || !board.isStill(cell)) continue
      const { cells = [], special, partners = [] } = this.foresee(cell) ?? {}
      for (const other of partners) if (other > cell && board.isStill(other)) this.drawBond(cell, other)
      for (const member of isPlain(cell) ? cells.filter(isPlain) : []) {
        seen.add(member)
        if (special) drawSeal(painter, special, painter.placeOf(member), SEAL, 0.82)
      }
    }
  }

  private drawBond(from: Cell, to: Cell): void {
    const { painter } = this.table.board
    const { constants, textures } = this.table.context.definition
    const middle = painter.between(from, to, 0.5)
    painter.picture(textures.glow, middle, { color: constants.colors.accent, additive: true }, 1.1)
    painter.picture(textures.tap.bond, middle, undefined, 0.46)
  }
}
