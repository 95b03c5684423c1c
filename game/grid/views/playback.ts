import type { Cell } from '../../core/mechanic.ts'
import type { LevelInPlay } from '../../views/stage.ts'
import type { Board } from '../rules/board.ts'
import type { GridGame } from '../rules/game.ts'
import { ENDINGS } from '../rules/move.ts'
import type { Step, Tally } from '../rules/steps.ts'
import { visitFootprint } from './footprint.ts'
import { Reel } from './reel.ts'

/**
 * The board as the player sees it, which trails the rules' own by the steps that are still to be shown. The rules play
 * one move after another, but a later one is shown at once wherever the earlier ones are done with the board.
 */
export class Playback {
  readonly board: Board
  /** The rules' tally after the latest move. */
  latest: Tally
  /** Oldest first. The latest stays once it is shown. */
  private moves: Reel[] = []

  constructor(private readonly level: LevelInPlay<GridGame>) {
    this.board = level.game.board.clone()
    this.latest = level.game.tally
  }

  /** The moves that have steps left to show, oldest first. */
  get reels(): Reel[] {
    return this.moves.filter(({ unshownSteps }) => unshownSteps > 0)
  }

  get isCaughtUp(): boolean {
    return this.reels.length === 0
  }

  /** Those of the latest move. */
  get unshownSteps(): number {
    return this.moves.at(-1)?.unshownSteps ?? 0
  }

  get awaitsNextStep(): boolean {
    return this.moves.at(-1)?.awaitsNextStep ?? false
  }

  get isInFinale(): boolean {
    return this.reels.at(0)?.isInFinale ?? false
  }

  /** That of the oldest move. */
  get nextBeat(): Step[] {
    return this.reels.at(0)?.nextBeat ?? []
  }

  /** The rules' tally, less all that is still to be shown. */
  get tally(): Tally {
    return this.reels.reduce(
      (sum, { tally, after }) => ({
        score: sum.score + tally.score - after.score,
        movesLeft: sum.movesLeft + (tally.movesLeft === after.movesLeft ? 0 : tally.movesLeft - after.movesLeft),
        goals: sum.goals.map((left, index) => Math.max(0, left + tally.goals[index] - after.goals[index])),
      }),
      this.latest,
    )
  }

  /** Takes the move that the rules have just played. With `unshown`, it skips to where a save was made. */
  start(steps: readonly Step[], unshown?: number): void {
    const { game, venue } = this.level
    const reel = new Reel(this.board, steps, this.latest, game.tally, venue.isManual === true)
    this.moves = [...this.reels, reel]
    this.latest = reel.after
    if (unshown) reel.advance(Math.max(0, steps.length - unshown))
    else reel.releaseStep()
  }

  releaseStep(): void {
    this.moves.at(-1)?.releaseStep()
  }

  /** Whether no move is going to do anything more with a cell. */
  isSettledAt(cell: Cell): boolean {
    return !this.moves.some((reel) => reel.needs(cell))
  }

  /** Where the rules have the piece that is shown in a cell, if they still have it. */
  follow(cell: Cell): Cell | undefined {
    return this.reels.reduce<Cell | undefined>((place, reel) => place && reel.follow(place), cell)
  }

  /** The cells of a move's next beat, unless an earlier move still needs any of them. */
  claimFor(reel: Reel): Set<Cell> | undefined {
    const earlier = this.moves.slice(0, this.moves.indexOf(reel))
    const cells = new Set<Cell>()
    for (const step of reel.nextBeat) visitFootprint(this.board, step, (cell) => cells.add(cell))
    return earlier.some((other) => [...cells].some((cell) => other.needs(cell))) ? undefined : cells
  }

  catchUp(): void {
    this.board.copyFrom(this.level.game.board)
    this.moves = []
    this.latest = this.level.game.tally
  }
}

/** Giving up and running out of time are events too, but no moves. */
export function movesMade({ events }: LevelInPlay): number {
  return events.length - Number(ENDINGS.includes(events.at(-1)?.move ?? ''))
}
