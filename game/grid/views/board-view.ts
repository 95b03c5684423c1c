import type { Cell } from '../../core/mechanic.ts'
import type { ViewContext } from '../../views/context.ts'
import { Effects } from '../../views/effects.ts'
import { Flights } from '../../views/flights.ts'
import type { LevelInPlay } from '../../views/stage.ts'
import { EMPTY } from '../rules/cell.ts'
import type { GridGame } from '../rules/game.ts'
import type { Step } from '../rules/steps.ts'
import { BoardPainter, shifted, type Stance, type Stances } from './board-painter.ts'
import { MoveShow } from './move-show.ts'
import { showRefusedSwap } from './moves.ts'
import { Playback } from './playback.ts'
import type { Reel } from './reel.ts'
import { PIECE, Scene } from './scene.ts'
import { Selection } from './selection.ts'

export const PICKED = { scale: 1.1, pose: 'selected' } as const

/** What a mode adds to one frame of its board: under the pieces, to each of them, and over the fixtures. */
export interface Marks {
  under(): void
  stanceOf(cell: Cell): Stance | undefined
  over(): void
}

/** Shows a level's board, and catches up with the rules one beat of each move at a time. */
export class BoardView implements Stances {
  readonly playback: Playback
  readonly selection: Selection
  readonly painter: BoardPainter
  readonly effects: Effects
  readonly flights: Flights
  /** Seconds between the pieces of a match, for a mode in which they go one after another. */
  ripple = 0
  private shows = new Map<Reel, MoveShow>()
  private aside: Scene | undefined
  /** All that are playing. */
  private scenes: Scene[] = []

  constructor(
    private readonly context: ViewContext,
    private readonly level: LevelInPlay<GridGame>,
  ) {
    this.playback = new Playback(level)
    this.selection = new Selection(this.playback.board.shape)
    this.selection.isCursorShown = !context.isPointing
    this.painter = new BoardPainter(context, level.game.level, this.playback.board)
    this.effects = new Effects(context, this.painter.grid)
    this.flights = new Flights(context, this.painter.grid, this.effects)
  }

  /** Whether pieces are on their way. */
  get isMoving(): boolean {
    return this.aside !== undefined || this.playback.nextBeat.length > 0
  }

  /** Whether a move has been made that cannot be shown yet. */
  get isHeldUp(): boolean {
    return [...this.shows.values()].some(({ isHeldUp }) => isHeldUp)
  }

  /** Whether anything at all is, sparks and yields too. */
  get isLively(): boolean {
    return this.isMoving || this.effects.active || this.flights.timeline.active
  }

  /** Whether the piece shown in a cell stands still. */
  isStill(cell: Cell): boolean {
    return this.playback.board.piece[cell] !== EMPTY && !this.scenes.some(({ taken }) => taken.has(cell))
  }

  /** Whether it is also going to stay there, so that a move made now means what the player sees. */
  isSettledAt(cell: Cell): boolean {
    return this.playback.board.piece[cell] !== EMPTY && this.playback.isSettledAt(cell)
  }

  /** Where the rules have what the player sees in a cell. Undefined for what is on its way, or is about to go. */
  follow(cell: Cell): Cell | undefined {
    return this.isInAction(cell) ? undefined : this.playback.follow(cell)
  }

  stanceOf(thing: string, cell: Cell): Stance | undefined {
    let stance: Stance | undefined
    for (const scene of this.scenes) stance ??= scene.stanceOf(thing, cell)
    return stance
  }

  /** An animation that belongs to no step, in place of any other. It may take only pieces that are settled. */
  interlude(): Scene {
    const scene = (this.aside = new Scene(this.painter, this.effects, this.flights))
    this.gatherScenes()
    return scene
  }

  /** Takes a move that the rules have played. With `unshown`, only so many of its last steps are animated. */
  show(steps: readonly Step[], unshown?: number): void {
    this.aside = undefined
    this.playback.start(steps, unshown)
    this.gatherScenes()
  }

  /** Goes straight to how the rules have the board. */
  catchUp(): void {
    this.playback.catchUp()
    this.shows.clear()
    this.gatherScenes()
  }

  /** Pieces shake their heads at a move that cannot be made. */
  wobble(cells: readonly Cell[]): void {
    const scene = this.interlude()
    const stanceAt = (progress: number): Stance => ({
      rotation: 0.3 * (1 - progress) * Math.sin(4 * Math.PI * progress),
    })
    for (const cell of cells) scene.animate(PIECE, cell, scene.definition.constants.timings.refusedSwap, stanceAt)
  }

  showRefusedSwap(cells: readonly Cell[], reason: string): void {
    const reach = reason === 'no-match' ? 0.85 : reason === 'not-neighbors' ? 0.3 : 0.12
    if (cells.length === 2) showRefusedSwap(this.interlude(), cells[0], cells[1], reach)
  }

  update(dt: number): void {
    const { selection, playback } = this
    // A pick is of a piece, and must not pass to the next one in its cell.
    selection.picks = selection.picks.filter((cell) => !this.isInAction(cell))
    this.effects.update(dt)
    this.flights.timeline.update(dt)
    this.aside?.timeline.update(dt)
    if (!this.aside?.timeline.active) this.aside = undefined
    this.shows = new Map(
      playback.reels.map((reel) => [reel, this.shows.get(reel) ?? new MoveShow(this, this.level.game, reel)]),
    )
    for (const show of this.shows.values()) show.update(dt)
    this.gatherScenes()
  }

  /** All but the floor, which is scenery and so comes before the rest of a screen. */
  draw(marks: Marks | undefined, showsSelection: boolean): void {
    const { painter } = this
    const { board } = painter
    const { picks } = this.selection
    painter.drawUnderlay(this)
    marks?.under()
    if (showsSelection) this.drawPicks()
    for (const cell of board.cells) {
      if (!this.isStill(cell)) continue
      const own = this.stanceOf(PIECE, cell) ?? (cell === picks[0] ? PICKED : undefined)
      const marked = marks?.stanceOf(cell)
      const stance = own && marked ? { ...marked, ...own } : (own ?? marked)
      painter.drawPiece(board.contentOf(cell), shifted(painter.placeOf(cell), stance), stance)
    }
    for (const { timeline } of this.scenes) timeline.draw()
    painter.drawFixtures(this)
    if (showsSelection) this.drawCursor()
    marks?.over()
    this.flights.timeline.draw()
    this.effects.draw()
  }

  private isInAction(cell: Cell): boolean {
    return [...this.shows.values()].some(({ claim }) => claim?.has(cell))
  }

  private gatherScenes(): void {
    this.scenes = [...[...this.shows.values()].map(({ scene }) => scene), this.aside].flatMap((scene) => scene ?? [])
  }

  private drawPicks(): void {
    const { textures } = this.context.definition
    const { painter } = this
    this.selection.picks.forEach((cell, index) =>
      painter.picture(index === 0 ? textures.selected : textures.target, painter.placeOf(cell), undefined, 1.04),
    )
  }

  private drawCursor(): void {
    const { painter } = this
    const { cursor, picks, isCursorShown } = this.selection
    if (isCursorShown && !this.context.isPointing && !picks.includes(cursor))
      painter.picture(this.context.definition.textures.cursor, painter.placeOf(cursor), undefined, 1.04)
    if (picks.length === 2 && painter.board.shape.areAdjacent(picks[0], picks[1]))
      painter.drawArrow(picks[0], picks[1], 0.5)
  }
}
