import { Tween } from '../../../engine/animation/tween.ts'
import { centerOf, type Rect } from '../../../engine/geometry.ts'
import { columns } from '../../../engine/ui/layout.ts'
import { formatClock, formatNumber, translate } from '../../core/words.ts'
import type { ViewContext } from '../../views/context.ts'
import { drawCounter, drawScore, type Counter } from '../../views/panel.ts'
import type { LevelInPlay, StageLayout } from '../../views/stage.ts'
import type { GridGame } from '../rules/game.ts'
import { ratedScore, ratingAt, starScores } from '../rules/rating.ts'
import type { BoardView } from './board-view.ts'
import { layOutSwap } from './layout.ts'
import { movesMade } from './playback.ts'
import { ShownTally } from './shown-tally.ts'

const FEW_MOVES = 3
export const FEW_SECONDS = 10

/** The moves, the clock, the goals and the score, beside a board that one person plays. */
export class SoloPanel {
  private readonly score: Tween
  private readonly rating: Tween
  private readonly starScores: readonly number[]
  private readonly tally: ShownTally
  /** The clock runs on through a game's last move, since stopping would give the end away. */
  private overtime = 0

  constructor(
    private readonly context: ViewContext,
    private readonly level: LevelInPlay<GridGame>,
    private readonly board: BoardView,
  ) {
    this.score = new Tween(board.playback.tally.score, context.definition.constants.timings.scoreCount)
    this.rating = new Tween(this.shownRating, context.definition.constants.timings.scoreCount)
    this.starScores = starScores(level.game)
    this.tally = new ShownTally(context, level.game, board)
  }

  get active(): boolean {
    return this.score.active || this.rating.active
  }

  private get shownRating(): number {
    const { playback } = this.board
    return playback.isCaughtUp ? ratedScore(this.level.game) : ratingAt(this.level.game, playback.tally)
  }

  /** `passed` is the real time. */
  update(dt: number, passed: number): void {
    const { effects, playback } = this.board
    const starsAt = (score: number): number => this.starScores.filter((needed) => score >= needed).length
    if (this.level.game.status === 'playing') this.overtime = 0
    else if (!playback.isCaughtUp && !playback.isInFinale) this.overtime += passed
    this.score.update(dt)
    this.rating.update(dt)
    const rating = this.shownRating
    if (starsAt(rating) > starsAt(this.rating.target)) effects.sound('star')
    this.rating.easeTo(rating)
    this.tally.update()
    this.score.easeTo(playback.tally.score)
  }

  /** With the board's floor, and room for the two buttons of manual mode. */
  layOut(buttons: number): Omit<StageLayout, 'boards'> & { stepping: Rect[] } {
    const { context } = this
    const { kit, canvas } = context
    const { game, venue } = this.level
    const { painter, flights } = this.board
    const counters = this.counters()
    const needs = {
      buttons,
      counters: counters.length,
      isManual: venue.isManual === true,
      hasGoals: game.goals.length > 0,
    }
    const layout = layOutSwap(canvas.bounds, painter.grid, needs)
    const draw = (): void => {
      painter.drawFloor()
      canvas.endScenery()
      const wells = columns(layout.counters, counters.length, 6)
      wells.forEach((rect, index) => drawCounter(context, rect, counters[index]))
      flights.counters.set('moves', centerOf(wells[0])).set('score', centerOf(layout.score))
      if (needs.hasGoals) this.tally.drawGoals(layout.goals)
      drawScore(context, layout.score, this.score.value, this.rating.value, this.starScores)
    }
    const title = translate(context.definition.text, 'level name', game.level.name)
    return {
      ...layout,
      widgets: [kit.panel(layout.panel), kit.banner(layout.title, title), { rect: layout.panel, draw }],
    }
  }

  private counters(): Counter[] {
    const { text } = this.context.definition
    const { seconds } = this.level.game.level
    const { movesLeft } = this.tally
    const { isCaughtUp, isInFinale } = this.board.playback
    // The moves that a finale uses up are no cause for alarm.
    const looksWon = this.level.game.status === 'won' && (isCaughtUp || isInFinale)
    const counters: Counter[] = []
    if (Number.isFinite(movesLeft))
      counters.push({
        label: text.panel.moves,
        value: formatNumber(text, movesLeft),
        isUrgent: movesLeft <= FEW_MOVES && !looksWon,
      })
    if (seconds) {
      const left = Math.max(0, seconds - this.level.elapsed - this.overtime)
      counters.push({ label: text.panel.time, value: formatClock(left, text), isUrgent: left <= FEW_SECONDS })
    }
    return counters.length > 0
      ? counters
      : [{ label: text.panel.played, value: formatNumber(text, movesMade(this.level)) }]
  }
}
