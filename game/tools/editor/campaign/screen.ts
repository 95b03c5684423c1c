import { basename } from 'node:path'
import { inset, type Point, type Rect } from '../../../../engine/geometry.ts'
import type { DeviceEvent } from '../../../../engine/input/events.ts'
import { Cutter } from '../../../../engine/ui/layout.ts'
import { isDirection, type Pointer, type Widget } from '../../../../engine/ui/widget.ts'
import { fill, lookUp } from '../../../core/words.ts'
import { scrolling } from '../../../shell/frames.ts'
import { Screen } from '../../../shell/screen.ts'
import type { Action } from '../../../views/keys.ts'
import { attentionOf, drawVeil, HeldKeys } from '../desk.ts'
import { shownBots, type Wish } from '../ratings.ts'
import { readingOf } from '../reading.ts'
import { toolButton } from '../tool-button.ts'
import type { Workbench } from '../workbench.ts'
import { actionsOf, bottomBar, shortcutFor, topBar } from './bars.ts'
import { Cards, levelOf } from './cards.ts'
import { chart, chartedBy } from './chart.ts'
import { newLevelIn, openChosen } from './commands.ts'
import { Dragging } from './dragging.ts'
import { nameOf } from './outline.ts'
import type { Planner } from './planner.ts'
import { levelId, sectionId, shelvesOf, type Shelf } from './shelves.ts'

const CHART_HEIGHT = 124

/** Every chapter and level of the game, under their difficulty curve. */
export class CampaignScreen extends Screen {
  readonly name = 'campaign'
  private readonly cards: Cards
  private readonly dragging: Dragging
  private readonly keys = new HeldKeys()
  /** Where the pointer is, unless a key or the gamepad was used since. */
  private pointer: Point | undefined
  private attention: string | undefined
  /** What was chosen when the list last scrolled to it. */
  private revealed: string | undefined

  constructor(
    private readonly bench: Workbench,
    private readonly planner: Planner,
  ) {
    super(bench.context)
    this.cards = new Cards(bench)
    this.dragging = new Dragging(this.planner, this.controls.scroller)
    const { entries } = this.planner.outline
    this.planner.chosen = (entries.find(({ path }) => path === bench.document.path) ?? entries.at(0))?.path
    this.controls.focusedId = this.chosenId ?? 'generate'
  }

  private get chosenId(): string | undefined {
    const { entry, section, chosen } = this.planner
    return entry ? levelId(entry) : section.path === chosen ? sectionId(section) : undefined
  }

  widgets(): Widget[] {
    const { context, planner } = this
    const { margin, toolHeight } = context.definition.editor.layout
    const cut = new Cutter(inset(context.canvas.bounds, margin), 8)
    const [top, curve, bottom] = [cut.top(toolHeight), cut.top(CHART_HEIGHT), cut.bottom(toolHeight)]
    const lay = (area: Rect): Widget[] => {
      this.dragging.shelves = shelvesOf(planner.outline, area)
      return this.dragging.shelves.flatMap((shelf) => this.shelfWidgets(shelf))
    }
    return [
      ...topBar(planner, top),
      chart(planner, curve, ({ path }) => (planner.chosen = path)),
      context.kit.panel(cut.rest),
      ...scrolling(context, this.controls.scroller, inset(cut.rest, 16, 8), lay),
      ...bottomBar(planner, bottom, this.status),
    ]
  }

  override cover(): void {
    super.cover()
    this.keys.clear()
    this.dragging.cancel()
    this.bench.ratings.pause()
  }

  override intercept(event: DeviceEvent): boolean {
    const { planner, keys, context } = this
    if (event.type === 'focus' && event.focused && !this.dragging.isActive) context.readCampaign()
    keys.follow(event)
    if (event.type !== 'key' || !event.down) return false
    const run = shortcutFor(planner, event, keys.isCommand)
    if (run) this.dragging.cancel()
    run?.()
    return keys.isCommand || run !== undefined || super.intercept(event)
  }

  override act(action: Action): void {
    const { planner, controls, dragging } = this
    this.pointer = undefined
    if (dragging.isActive) return action === 'back' ? dragging.cancel() : undefined
    // From a card, the way to its buttons must not lead over other cards, which would each be chosen in turn.
    if (action === 'buttons' && controls.focused?.scrolls) controls.focus(actionsOf(planner)[0].id)
    else if (action === 'undo') planner.undo()
    else if (action === 'shuffle') planner.redo()
    else super.act(action)
    const { entries, sections } = planner.outline
    const { focusedId } = controls
    const focused =
      entries.find((entry) => levelId(entry) === focusedId) ??
      sections.find((section) => sectionId(section) === focusedId)
    if (focused && isDirection(action)) planner.chosen = focused.path
  }

  override point(pointer: Pointer): void {
    this.pointer = pointer
    if (this.dragging.point(pointer)) this.controls.release()
    else super.point(pointer)
  }

  override update(dt: number): void {
    const { bench, planner } = this
    super.update(dt)
    this.dragging.update(dt)
    bench.ageNotice(dt)
    bench.ratings.pursue(this.wishes())
    if (planner.chosen !== this.revealed && !this.dragging.isActive) this.revealChosen()
    this.attention = attentionOf(this, this.pointer)
  }

  override nextFrameIn(): number {
    const { ratings, notice } = this.bench
    return this.dragging.isActive
      ? 0
      : Math.min(super.nextFrameIn(), ratings.nextFrameIn, notice?.secondsLeft ?? Infinity)
  }

  override draw(): void {
    drawVeil(this.context)
    super.draw()
    this.dragging.draw(this.cards)
  }

  override describe(): object {
    const { outline, chosen } = this.planner
    const chapters = outline.sections.map(({ id, name, entries }) => ({
      id,
      name,
      levels: entries.map(({ key }) => key),
    }))
    const readings = chartedBy(this.planner).map((entry) => readingOf(this.bench, levelOf(entry)))
    const winRates = readings.map(({ share, isSettled }) => (isSettled ? share : null))
    return { chapters, chosen, winRates, status: this.status }
  }

  /** News, else help for the button in question, else the facts of the chosen level. */
  private get status(): string {
    const { bench, planner } = this
    const words = bench.definition.editor.text.campaign
    const { entry } = planner
    const news = bench.notice?.words ?? lookUp(words.help, this.attention?.split(':')[0])
    if (news || !entry) return news ?? words.hint
    const reading = readingOf(bench, levelOf(entry))
    const rates = [reading.words, reading.others].filter(Boolean).join(', ')
    return fill(words.facts, { name: nameOf(entry), file: basename(entry.path), rates })
  }

  /** The game's own bot plays all levels before the slow expert plays any. */
  private *wishes(): Iterable<Wish> {
    const { entry } = this.planner
    const levels = [entry ?? [], chartedBy(this.planner)].flat().flatMap((other) => levelOf(other) ?? [])
    const [own] = shownBots(this.context.definition)
    for (const level of levels) yield [level, own]
    for (const bot of shownBots(this.context.definition)) if (entry && levels[0]) yield [levels[0], bot]
    for (const level of levels) yield [level, 'expert']
  }

  private revealChosen(): void {
    const { controls, chosenId } = this
    const widget = this.widgets().find(({ id }) => id !== undefined && id === chosenId)
    this.revealed = this.planner.chosen
    if (widget) controls.scroller.reveal(widget.rect)
    // The chart and the buttons under the list keep the focus, so that they can be used again at once.
    const keepers = ['curve', 'undo', 'redo', ...actionsOf(this.planner).map(({ id }) => id)]
    if (widget && !keepers.includes(controls.focusedId ?? '')) controls.focusedId = chosenId
  }

  private shelfWidgets({ section, header, cards }: Shelf): Widget[] {
    const { planner } = this
    const { kit, canvas, definition } = this.context
    const { constants, textures } = definition
    const card = (rect: Rect, id: string, path: string, draw: () => void): Widget => {
      const press = (): void => (planner.chosen === path ? openChosen(planner) : void (planner.chosen = path))
      return kit.card(rect, { id, press }, () => {
        if (planner.chosen === path)
          canvas.frame(textures.pill, rect, 18, { color: constants.colors.accent, alpha: 0.3 })
        draw()
      })
    }
    const cut = new Cutter(header, 6)
    const add = {
      id: `add:${sectionId(section)}`,
      icon: textures.icons.newGame,
      press: () => newLevelIn(planner, section),
    }
    const addButton = toolButton(this.context, cut.right(56), add)
    const note = { size: constants.textSizes.small, color: constants.colors.dimText }
    return [
      card(cut.rest, sectionId(section), section.path, () => this.cards.drawChapter(section, cut.rest)),
      addButton,
      ...section.entries.map((entry, at) =>
        card(cards[at], levelId(entry), entry.path, () => this.cards.drawLevel(entry, cards[at])),
      ),
      ...(section.entries.length > 0
        ? []
        : [kit.label({ ...cards[0], width: header.width }, definition.editor.text.campaign.empty, note)]),
    ]
  }
}
