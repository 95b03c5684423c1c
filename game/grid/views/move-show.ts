import type { Cell } from '../../core/mechanic.ts'
import type { Effects } from '../../views/effects.ts'
import type { Flights } from '../../views/flights.ts'
import { featOf, gradeOf } from '../../views/praise.ts'
import type { GridGame } from '../rules/game.ts'
import type { Cleared, Step } from '../rules/steps.ts'
import type { BoardPainter } from './board-painter.ts'
import { showChanged } from './changes.ts'
import { showClearing } from './clearing.ts'
import { showFalling } from './falling.ts'
import { sendCollected, sendCovered, sendYields } from './gains.ts'
import { showFinale, showMoved, showSwap } from './moves.ts'
import type { Playback } from './playback.ts'
import type { Reel } from './reel.ts'
import { Scene } from './scene.ts'

/** Each step of a cascade plays this much faster than the first, so that a long one does not drag. */
const QUICKENING = 0.07
/** A move that has doubled its speed so often is a blur, and the rest of it is left out. */
const MOST_DOUBLINGS = 4

/** What the shows of one board share. */
interface Theatre {
  readonly playback: Playback
  readonly painter: BoardPainter
  readonly effects: Effects
  readonly flights: Flights
  readonly ripple: number
}

/** Animates one move, a beat at a time, and the faster the longer it lasts. */
export class MoveShow {
  scene: Scene | undefined
  /** The cells of the beat in hand. */
  claim: ReadonlySet<Cell> | undefined
  private seconds = 0
  private depth = 1
  private feat = 0

  constructor(
    private readonly view: Theatre,
    private readonly game: Pick<GridGame, 'level' | 'goals'>,
    private readonly reel: Reel,
  ) {}

  /** Whether it waits for an earlier move to leave its cells. */
  get isHeldUp(): boolean {
    return !this.scene && this.reel.nextBeat.length > 0
  }

  update(dt: number): void {
    const { reel, view } = this
    const { longMove, hurryDoubling } = view.painter.context.definition.constants.timings
    if (this.scene) this.seconds += dt
    const doublings = Math.min(MOST_DOUBLINGS, Math.max(0, this.seconds - longMove) / hurryDoubling || 0)
    this.scene?.timeline.update(dt * (1 + QUICKENING * (this.depth - 1)) * 2 ** doublings)
    while (!this.scene?.timeline.active) {
      if (this.scene) reel.advance(reel.nextBeat.length)
      this.scene = this.claim = undefined
      const beat = reel.nextBeat
      if (beat.length === 0) return void (this.seconds = 0)
      this.claim = view.playback.claimFor(reel)
      if (!this.claim) return
      const isFinale = beat[0].type === 'finale'
      if (doublings === MOST_DOUBLINGS && !isFinale) reel.advance(beat.length)
      else this.scene = this.sceneOf(beat)
      if (isFinale) return void (this.seconds = 0)
    }
  }

  private sceneOf(beat: readonly Step[]): Scene {
    const { painter, effects, flights, ripple } = this.view
    const scene = new Scene(painter, effects, flights)
    const [step] = beat
    if (step.type === 'swapped') showSwap(scene, step.from, step.to)
    else if (step.type === 'cleared') this.clear(scene, step, ripple)
    else if (step.type === 'moved') showMoved(scene, step.cause, step.moves)
    else if (step.type === 'changed') showChanged(scene, step.cause, step.cells)
    else if (step.type === 'finale') showFinale(scene)
    else if (step.type !== 'yielded') showFalling(scene, beat, this.game.level.flow.portals)
    if (step.type === 'changed') sendCovered(scene, step.cells, this.gainsOf(step))
    sendYields(scene, beat)
    return scene
  }

  /** How much nearer a step brings each goal. */
  private gainsOf({ after }: Step): Map<string, number> {
    const { goals } = this.reel.tally
    return new Map(this.game.goals.map(({ subject }, index) => [subject, goals[index] - after.goals[index]]))
  }

  private clear(scene: Scene, step: Cleared & Step, ripple: number): void {
    const { reel } = this
    const earned = gradeOf(this.feat)
    const isCombo = step.blasts.some(({ effect }) => effect.includes('+'))
    this.depth = step.depth
    this.feat += featOf(step.removed.length, step.depth, isCombo)
    const grade = gradeOf(this.feat)
    const end = showClearing(scene, step, ripple)
    sendCollected(scene, step, this.gainsOf(step))
    if (grade > earned && !reel.isInFinale) scene.timeline.after(end, () => scene.effects.praise(grade))
  }
}
