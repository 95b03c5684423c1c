import { progressOf, thereAndBack } from '../../engine/animation/tween.ts'
import { centerOf, type Rect } from '../../engine/geometry.ts'
import type { Clear, RulesGame } from '../core/mode.ts'
import type { ViewContext } from './context.ts'
import { drawFace, type Mood } from './faces.ts'

/** A move is a feat from so many steps of a cascade, or so many pieces at once. */
const FEAT = { steps: 3, pieces: 8 }
/** How long a reaction outlasts the move. */
const LINGER = 1.2
const MOTION_SECONDS = 0.6
/** With so few moves left, the companion looks worried. */
const FEW_MOVES = 3

export const isTight = (game: RulesGame): boolean => (game.position().movesLeft ?? Infinity) <= FEW_MOVES

/** How the game stands for whoever a face sides with, as far as it has been shown. */
export interface Fortunes {
  readonly isMoving: boolean
  readonly isTight: boolean
  readonly outcome: 'won' | 'lost' | undefined
}

/** A face that follows a game. It moves for a moment as its mood changes, and is otherwise still. */
export class Companion {
  mood: Mood | undefined
  private reaction: { mood: Mood; secondsLeft: number } | undefined
  /** A cascade is admired once it has been seen. */
  private hasFeatComing = false
  /** Seconds since it was last stirred. */
  private age = Infinity

  constructor(
    private readonly context: ViewContext,
    /** Asked at each use, since hot reload may change it. */
    readonly who: () => string | undefined,
  ) {}

  /** To a move of its own side's. */
  react(clears: readonly Clear[]): void {
    if (clears.length === 0) return
    const isBig = clears[0].pieces >= FEAT.pieces
    this.hasFeatComing = !isBig && clears.length >= FEAT.steps
    this.feel(isBig ? 'wow' : 'happy')
  }

  feel(mood: Mood): void {
    if (this.who() === undefined) return
    this.reaction = { mood, secondsLeft: LINGER }
    this.age = 0
  }

  update(dt: number, { isMoving, isTight, outcome }: Fortunes): void {
    this.age += dt
    if (this.hasFeatComing && !isMoving) this.feel('wow')
    this.hasFeatComing &&= isMoving
    if (this.reaction && !isMoving && (this.reaction.secondsLeft -= dt) <= 0) this.reaction = undefined
    const atRest = isTight ? 'think' : undefined
    const mood = outcome ? (outcome === 'won' ? 'happy' : 'sad') : (this.reaction?.mood ?? atRest)
    if (mood !== this.mood && mood !== undefined) this.age = 0
    this.mood = mood
  }

  nextFrameIn(): number {
    if (this.who() === undefined) return Infinity
    return this.progress < 1 ? 0 : (this.reaction?.secondsLeft ?? Infinity)
  }

  /** Its motions stay near the square. */
  draw(square: Rect, alpha = 1): void {
    const { mood, progress } = this
    const who = this.who()
    if (who === undefined) return
    const [once, wobble] = [thereAndBack(progress), Math.sin(4 * Math.PI * progress) * (1 - progress)]
    const {
      rise = 0,
      rotation = 0,
      scale = 1,
    } = {
      happy: { rise: 0.1 * Math.abs(Math.sin(2 * Math.PI * progress)) * (1 - progress / 2) },
      wow: { rise: 0.06 * once, scale: 1 + 0.16 * once, rotation: 0.16 * wobble },
      think: { rotation: 0.1 * wobble },
      sad: { rise: -0.04 * once, scale: 1 - 0.06 * once },
    }[mood ?? 'think'] as { rise?: number; rotation?: number; scale?: number }
    const { x, y } = centerOf(square)
    drawFace(this.context, { who, mood }, { x, y: y - rise * square.height }, square.width, { rotation, scale, alpha })
  }

  private get progress(): number {
    return this.context.settings.reducedMotion ? 1 : progressOf(this.age, 0, MOTION_SECONDS)
  }
}
