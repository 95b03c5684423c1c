import { Timeline } from '../../../engine/animation/timeline.ts'
import { overshoot, progressOf } from '../../../engine/animation/tween.ts'
import { centerOf, inset, type Rect } from '../../../engine/geometry.ts'
import { Cutter } from '../../../engine/ui/layout.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import type { Session } from '../../core/session.ts'
import { translate } from '../../core/words.ts'
import { drawGoalTiles, goalTilesHeight, type Brief } from '../../views/brief.ts'
import type { ViewContext } from '../../views/context.ts'
import { drawIcon, drawStars } from '../../views/icons.ts'
import { lookOf, titleOf } from '../../views/looks.ts'
import { withCatalog } from '../../views/with-catalog.ts'
import type { Context } from '../context.ts'
import { withKeyNames } from '../key-names.ts'
import { Screen } from '../screen.ts'
import { briefOf } from './facts.ts'
import { drawnRow, rowDialog, type Row } from './row-dialog.ts'

const WIDTH = 560
const HEIGHTS = { stars: 44, limits: 44, noGoals: 60, lesson: 124 }
const GAP = 10
/** Seconds between one goal popping up and the next, and that each takes. */
const POP = { gap: 0.08, seconds: 0.3 }

export interface GoalCardParts {
  /** The most that the player has won here. */
  stars?: number
  /** A mechanic that it explains on the side. */
  lesson?: string
  then(): void
}

/** What a level asks for, before its first move. */
export class GoalCard extends Screen {
  readonly name = 'card'
  override readonly isDialog = true
  private readonly view: ViewContext
  private readonly pops = new Timeline()

  constructor(
    context: Context,
    private readonly session: Session,
    private readonly parts: GoalCardParts,
  ) {
    super(context)
    this.view = withCatalog(context, session.level.catalog)
    this.pops.after(this.brief.goals.length * POP.gap + POP.seconds, () => undefined)
    if (context.settings.reducedMotion) this.pops.update(Infinity)
  }

  private get brief(): Brief {
    return briefOf(this.context, this.session)
  }

  widgets(): Widget[] {
    const { context } = this
    const { kit } = context
    const { constants, text, textures } = context.definition
    const { stars, lesson } = this.parts
    const { goals, limits } = this.brief
    const rows: Row[] = []
    const scaleOf = (index: number): number => overshoot(progressOf(this.pops.time, (index + 1) * POP.gap, POP.seconds))
    const limitStyle = { size: constants.textSizes.heading, color: constants.colors.accent }

    if (stars) rows.push(drawnRow(HEIGHTS.stars, (rect) => drawStars(context, centerOf(rect), rect.height, stars)))
    if (goals.length === 0) rows.push([HEIGHTS.noGoals, (rect) => kit.paragraph(rect, text.goals.none)])
    else
      rows.push(
        drawnRow(goalTilesHeight(goals), (rect) =>
          drawGoalTiles(context, rect, goals, ({ amount }) => amount, scaleOf),
        ),
      )
    if (limits.length > 0) rows.push([HEIGHTS.limits, (rect) => kit.label(rect, limits.join('  ·  '), limitStyle)])
    if (lesson) rows.push(drawnRow(HEIGHTS.lesson, (rect) => this.drawLesson(rect, lesson)))

    const ok = { id: 'ok', label: text.play, icon: textures.icons.play, primary: true, press: () => this.goBack() }
    const title = translate(text, 'level name', this.session.level.name)
    return rowDialog(context, title, rows, [[ok]], { width: WIDTH, gap: GAP })
  }

  override update(dt: number): void {
    super.update(dt)
    this.pops.update(dt)
  }

  override nextFrameIn(): number {
    return this.pops.active ? 0 : super.nextFrameIn()
  }

  override describe(): object {
    const { goals, limits } = this.brief
    const { lesson } = this.parts
    return { card: 'goals', goals: goals.map(({ subject, amount }) => `${subject} ${amount}`), limits, lesson }
  }

  protected override goBack(): void {
    const { lesson, then } = this.parts
    if (lesson) this.context.storage.progress.markSeen(lesson)
    this.context.navigator.pop()
    then()
  }

  private drawLesson(rect: Rect, lesson: string): void {
    const { canvas, kit, definition } = this.view
    const { colors, textSizes } = definition.constants
    const cut = new Cutter(inset(rect, 14, 8), 14)
    canvas.frame(definition.textures.inset, rect, 18)
    drawIcon(this.view, lesson, centerOf(cut.left(76)), 76)
    const words = new Cutter(cut.rest)
    kit.write(titleOf(definition, lesson), words.top(30), { align: 'left', color: colors.accent })
    const help = withKeyNames(this.context, lookOf(definition, lesson).help ?? '')
    kit.write(help, words.rest, { align: 'left', size: textSizes.small, lines: Infinity })
  }
}
