import { join } from 'node:path'
import { clamp } from '../../../engine/geometry.ts'
import type { Definition } from '../../core/definition.ts'
import type { Context } from '../../shell/context.ts'
import type { Screen } from '../../shell/screen.ts'
import type { Draft } from '../../views/editing.ts'
import type { Brush } from '../../views/editing/brush.ts'
import { Viewport } from './board/viewport.ts'
import { Bots } from './bots.ts'
import { LevelDocument } from './document.ts'
import { brushesOf, type Mirror } from './model/paint.ts'
import type { Editings } from './model/read.ts'
import type { Clip, Selection } from './model/selection.ts'
import { Ratings } from './ratings.ts'
import { Recovery } from './recovery.ts'

const PAINTING_TOOLS = ['brush', 'line', 'rectangle', 'frame', 'fill'] as const
export const TOOLS = [...PAINTING_TOOLS, 'select', 'picker', 'pan'] as const
export type Tool = (typeof TOOLS)[number]

export const isPainting = (tool: Tool): boolean => PAINTING_TOOLS.some((other) => other === tool)

/** What the editor needs of the program that it runs in. */
export interface Studio {
  /** Makes this folder the running game, and opens the editor there. */
  switchGame(folder: string, level?: string): void
}

/** What the editor's panels, dialogs and commands share: the open level, and the tools in hand. */
export class Workbench {
  readonly bots: Bots
  readonly ratings: Ratings
  readonly recovery: Recovery
  mirror: Mirror = 'none'
  tool: Tool = 'brush'
  /** The layers that are out of sight. */
  hidden: readonly string[] = []
  clip: Clip | undefined
  readonly viewport = new Viewport()
  /** Whether the designer has agreed to write into the sample game. */
  mayEditSample = false
  notice: { words: string; secondsLeft: number } | undefined
  private chosen: Brush | undefined
  private opened: LevelDocument
  /** Each belongs to a draft, so undo brings it back with its cells, and any other edit sets it down. */
  private readonly selections = new WeakMap<Draft, Selection | undefined>()

  constructor(
    readonly context: Context,
    /** The screen that every dialog comes back to. */
    readonly home: Screen,
    readonly studio: Studio,
    readonly editings: Editings,
  ) {
    this.bots = new Bots(context)
    this.ratings = new Ratings(this.bots, context)
    this.opened = LevelDocument.blank(this)
    this.recovery = new Recovery(context.storage.store, join(context.storage.folder, 'recovery'), this, context.report)
  }

  get definition(): Definition {
    return this.context.definition
  }

  get document(): LevelDocument {
    return this.opened
  }

  set document(document: LevelDocument) {
    this.opened = document
    this.viewport.reset()
  }

  get selection(): Selection | undefined {
    return this.tool === 'select' ? this.selections.get(this.draft) : undefined
  }

  /** Puts its cells where it has them. */
  set selection(selection: Selection | undefined) {
    if (selection) this.edit(selection.result)
    if (selection) this.tool = 'select'
    this.selections.set(this.draft, selection)
  }

  /** It is judged by the game's mechanics as they are now. */
  get draft(): Draft {
    this.document.follow(this.definition.catalog)
    return this.document.draft
  }

  get brushes(): Brush[] {
    return brushesOf(this.draft)
  }

  get brush(): Brush {
    const { brushes, chosen } = this
    const offered = brushes.find(({ id }) => id === chosen?.id) ?? brushes[0]
    // Only the number is the designer's: the rest follows the catalog.
    if (!offered.range || chosen?.id !== offered.id || !('count' in chosen && 'count' in offered)) return offered
    return { ...offered, count: clamp(chosen.count, ...offered.range) }
  }

  set brush(brush: Brush) {
    this.chosen = brush
    if (!isPainting(this.tool)) this.tool = 'brush'
    this.notice = undefined
  }

  edit(next: Draft): void {
    this.document.apply(next)
    this.notice = undefined
  }

  /** Shows a line under the board for a few seconds. */
  say(words: string): void {
    this.notice = { words, secondsLeft: this.definition.constants.timings.message }
  }

  ageNotice(dt: number): void {
    if (this.notice && (this.notice.secondsLeft -= dt) <= 0) this.notice = undefined
  }

  open(screen: Screen): void {
    this.context.navigator.push(screen)
  }
}
