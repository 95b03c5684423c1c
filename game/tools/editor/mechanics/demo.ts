import { inset, type Rect } from '../../../../engine/geometry.ts'
import { Cutter } from '../../../../engine/ui/layout.ts'
import type { Level } from '../../../core/mode.ts'
import { Random } from '../../../core/random.ts'
import type { Session } from '../../../core/session.ts'
import type { GridGame } from '../../../grid/rules/game.ts'
import { writeMove } from '../../../grid/rules/move.ts'
import type { Step } from '../../../grid/rules/steps.ts'
import { BoardView } from '../../../grid/views/board-view.ts'
import { ShownTally } from '../../../grid/views/shown-tally.ts'
import { startSession } from '../../../modes/levels.ts'
import { MODES } from '../../../modes/table.ts'
import type { ViewContext } from '../../../views/context.ts'

/** In seconds: before each move, and before the level starts again. */
const PAUSE = 0.8
const LAST_PAUSE = 1.6
const MOST_MOVES = 12
/** How many moves it looks through for one that shows the mechanic. */
const MOST_TRIALS = 40
/** What acts by itself is given so many moves to do so, before it is hit. */
const MOVES_LEFT_ALONE = 4
const GOALS_HEIGHT = 96

/** Whether this mechanic does something in a step. */
export function acts(name: string, step: Step): boolean {
  if (step.type === 'yielded') return step.yields.some(({ cause }) => cause === name)
  if (step.type === 'cleared') return step.blasts.some(({ effect }) => effect.split('+').includes(name))
  return 'cause' in step && step.cause === name
}

/** Whether it is hit, or made. */
export function isTouched(name: string, step: Step): boolean {
  if (step.type !== 'cleared') return false
  return step.damaged.some(({ blocker }) => blocker === name) || step.created.some(({ special }) => special === name)
}

/** A small board that plays itself over and over, in silence, to show one mechanic at work. */
export class Demo {
  session!: Session<GridGame, Step>
  view!: BoardView
  private tally!: ShownTally
  private readonly context: ViewContext
  private readonly random = new Random(1)
  private seed = 0
  private restedFor = 0

  constructor(
    context: ViewContext,
    readonly level: Level,
    readonly name: string,
  ) {
    const { definition, settings, kit } = context
    const { constants } = definition
    this.context = {
      ...{ settings, kit, input: 'touch', audio: { play: () => undefined, has: () => false } },
      get canvas() {
        return context.canvas
      },
      // A cheer would hide the mechanic, and a shake would move the whole window.
      definition: {
        ...definition,
        catalog: level.catalog,
        text: { ...definition.text, cheers: [] },
        constants: { ...constants, shake: { ...constants.shake, most: 0 } },
      },
    }
    this.restart()
  }

  get nextFrameIn(): number {
    return this.view.isLively ? 0 : Math.max(0, this.pause - this.restedFor)
  }

  private get isOver(): boolean {
    return this.session.game.status !== 'playing' || this.session.events.length >= MOST_MOVES
  }

  private get pause(): number {
    return this.isOver ? LAST_PAUSE : PAUSE
  }

  update(dt: number): void {
    const { view } = this
    view.update(dt)
    this.tally.update()
    this.restedFor = view.isMoving ? 0 : this.restedFor + dt
    if (this.restedFor < this.pause) return
    this.restedFor = 0
    const move = this.isOver ? undefined : this.chooseMove()
    if (!move) return this.restart()
    const { steps } = this.session.play(move)
    const finale = steps.findIndex(({ type }) => type === 'finale')
    view.show(finale < 0 ? steps : steps.slice(0, finale))
  }

  /** The goals over the board. */
  draw(rect: Rect): void {
    const { painter } = this.view
    const cut = new Cutter(rect, 6)
    const { length } = this.session.game.goals
    const goals = length > 0 && cut.top(GOALS_HEIGHT)
    painter.grid.fit(cut.rest)
    if (goals) this.tally.drawGoals(inset(goals, Math.max(0, goals.width / 2 - 50 * length - 10), 0))
    painter.drawFloor()
    this.view.draw(undefined, false)
  }

  private start(): Session<GridGame, Step> {
    return startSession(this.level, this.context.definition.constants, this.seed) as Session<GridGame, Step>
  }

  private restart(): void {
    this.seed++
    const { game, events } = (this.session = this.start())
    this.view = new BoardView(this.context, { game, events, venue: { players: [] }, incoming: [], elapsed: 0 })
    this.tally = new ShownTally(this.context, game, this.view)
  }

  /** The bot's move, unless another would show the mechanic where that one would not. */
  private chooseMove(): string | undefined {
    const { game, events } = this.session
    const best = MODES[this.level.mode].rules.botMove(game, 'greedy', this.random, 0)
    const isRestless = game.board.layerOf(this.name)?.blocker.endTurn !== undefined
    const touchWorth = isRestless && events.length < MOVES_LEFT_ALONE ? -1 : 1
    const worthOf = (move: string): number => {
      const trial = this.start()
      trial.replay(events)
      const { steps, accepted } = trial.play(move)
      if (!accepted) return -Infinity
      if (steps.some((step) => acts(this.name, step))) return 2
      return steps.some((step) => isTouched(this.name, step)) ? touchWorth : 0
    }
    const moves = [...this.propMoves(), ...(best ? [best] : []), ...game.legalMoves()].slice(0, MOST_TRIALS)
    const worths = moves.map(worthOf)
    return best && moves[worths.indexOf(Math.max(...worths))]
  }

  /** The uses of the mechanic, if it is a prop, from the middle of the board outwards. */
  private propMoves(): string[] {
    const { board, props } = this.session.game
    const prop = this.level.catalog.props.find(({ name }) => name === this.name && props[name] > 0)
    if (!prop) return []
    const away = (cell: number): number =>
      Math.hypot(board.columnOf(cell) - board.width / 2 + 0.5, board.rowOf(cell) - board.height / 2 + 0.5)
    return board.cells
      .toSorted((a, b) => away(a) - away(b))
      .slice(0, MOST_TRIALS / 2)
      .map((cell) =>
        writeMove({ name: prop.name, cells: [cell, ...board.neighborsOf(cell)].slice(0, prop.cells) }, board),
      )
  }
}
