import { easeInOut } from '../../../../engine/animation/tween.ts'
import { around, type Point } from '../../../../engine/geometry.ts'
import type { Words } from '../../../core/definition.ts'
import type { Cell } from '../../../core/mechanic.ts'
import { isColor } from '../../../grid/rules/cell.ts'
import type { GridGame } from '../../../grid/rules/game.ts'
import { PICKED, type Marks } from '../../../grid/views/board-view.ts'
import { drawSeal } from '../../../grid/views/groups/feedback.ts'
import type { Hand, Table } from '../../../grid/views/hand.ts'
import type { Hint } from '../../../grid/views/hints.ts'
import { drawHintOutline } from '../../../grid/views/outline.ts'
import type { LinkLevel } from '../level.ts'
import { isLoop } from '../move.ts'
import { LinkInput } from './input.ts'

/** Seconds between the pieces of a path as they go. */
const RIPPLE = 0.03
/** In cells: the thread's width, how far its loose end follows a finger, and the seal of the special to come. */
const THREAD = 0.13
const SLACK = 0.9
const SEAL = 0.7
const OTHER_KIND = { alpha: 0.4 }

/** Draws the path as a thread of light, and dims the kinds that cannot join it. */
export class LinkHand implements Hand {
  readonly input: LinkInput

  constructor(private readonly table: Table<GridGame<LinkLevel>>) {
    this.input = new LinkInput(table)
    table.board.ripple = RIPPLE
  }

  get held(): readonly Cell[] {
    return this.input.path.cells
  }

  wordsIn({ advice, panel }: Words): ReturnType<Hand['wordsIn']> {
    return { confirm: panel.confirmMove, manual: advice.drawPath, tutorial: advice.linkTutorial }
  }

  refused(cells: readonly Cell[]): void {
    this.table.board.wobble(cells)
  }

  played(): void {
    // A rival's move may have taken what the player had begun on.
    if (!this.input.path.allows()) this.input.backOut()
  }

  letGo(): void {
    this.input.letGo()
  }

  marks(hint: Hint | undefined, isLive: boolean): Marks {
    const { board, context, level } = this.table
    const { constants, textures } = context.definition
    const { painter } = board
    const { piece } = painter.board
    const path = isLive ? this.held : []
    const kind = path.map((cell) => piece[cell]).find(isColor)
    const color = kind ? constants.colors.pieces[kind - 1] : constants.colors.text
    const forecast = isLive && this.input.isComplete ? level.game.move.foresee?.(path) : undefined
    const lit = new Set(forecast?.cells ?? path)
    return {
      under: () => {
        for (const cell of lit) painter.picture(textures.glow, painter.placeOf(cell), { color, additive: true }, 1.9)
        if (hint && path.length === 0) for (const cell of new Set(hint.cells)) painter.drawGlow(cell)
      },
      stanceOf: (cell) =>
        lit.has(cell) ? PICKED : kind && isColor(piece[cell]) && piece[cell] !== kind ? OTHER_KIND : undefined,
      over: () => {
        if (path.length === 0) return hint && this.drawHint(hint)
        const places = path.map((cell) => painter.placeOf(cell))
        const head = places[places.length - 1]
        const finger = isLoop(path) ? undefined : this.input.drag?.place
        this.drawThread(finger ? [...places, toward(head, finger, SLACK)] : places, color)
        if (!forecast?.special) return
        // A finger would hide it on the piece itself.
        const lift = context.input === 'touch' ? 0.95 : 0.5
        const seat = { x: head.x + (head.x < painter.board.width - 1 ? 0.4 : -0.4), y: Math.max(-0.3, head.y - lift) }
        painter.picture(textures.glow, seat, { color: constants.colors.text }, 2 * SEAL)
        drawSeal(painter, forecast.special, seat, SEAL)
      },
    }
  }

  /** The thread draws itself from end to end, and stays. */
  private drawHint({ cells, progress, pointed }: Hint): void {
    const { painter } = this.table.board
    const along = easeInOut(Math.min(1, 1.5 * progress)) * (cells.length - 1)
    const whole = Math.floor(along)
    const tip = painter.between(cells[whole], cells[Math.ceil(along)], along - whole)
    const places = cells.slice(0, whole + 1).map((cell) => painter.placeOf(cell))
    drawHintOutline(painter, cells)
    this.drawThread([...places, tip], this.table.context.definition.constants.colors.dimText, THREAD / 2)
    if (pointed) painter.drawHand(tip)
  }

  private drawThread(places: readonly Point[], color: string, width = THREAD): void {
    const { canvas, definition } = this.table.context
    const { constants, textures } = definition
    const { grid } = this.table.board.painter
    const strands = [
      { side: 1.7 * width * grid.cell, color: constants.colors.ink },
      { side: 1.25 * width * grid.cell, color },
      { side: 0.5 * width * grid.cell, color: constants.colors.text },
    ]
    for (const { side, color } of strands) {
      places.forEach((to, index) => {
        const from = places[Math.max(0, index - 1)]
        const [x, y] = [to.x - from.x, to.y - from.y]
        const middle = grid.toScreen({ x: from.x + x / 2, y: from.y + y / 2 })
        canvas.stretched(textures.link.thread, middle, Math.hypot(x, y) * grid.cell, side, {
          color,
          rotation: Math.atan2(y, x),
        })
        canvas.frame(textures.pill, around(grid.toScreen(to), side), side / 2, { color })
      })
    }
  }
}

function toward(from: Point, to: Point, most: number): Point {
  const share = Math.min(1, most / Math.hypot(to.x - from.x, to.y - from.y))
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
}
