import { around, distance } from '../../../../engine/geometry.ts'
import type { DeviceEvent } from '../../../../engine/input/events.ts'
import { isDirection, type Direction, type Pointer, type Widget } from '../../../../engine/ui/widget.ts'
import type { Chapter, LevelEntry } from '../../../content/campaign.ts'
import type { Ambience } from '../../../core/ambience.ts'
import { fillNumbers } from '../../../core/words.ts'
import type { Action } from '../../../views/keys.ts'
import type { Context } from '../../context.ts'
import { scrolling, stepThrough } from '../../frames.ts'
import { Screen } from '../../screen.ts'
import { TitleCard } from '../title-card.ts'
import { explainLock, keyIn, levelId, locksOf, numberOf, switchView, tryToEnter } from '../way.ts'
import { buttonWidgets, type MapButtons } from './buttons.ts'
import { Camera } from './camera.ts'
import { ChaptersDialog } from './chapters.ts'
import { SIGN, type Land, type Stop } from './layout.ts'
import { drawChapter } from './marks.ts'
import { World } from './world.ts'

const SCROLL_BAR = 16
const CHAPTER_KEYS: Partial<Record<string, number>> = { pageup: 1, pagedown: -1 }

/** The levels along a road. Only what is in sight becomes a widget, is drawn, or is read from its file. */
export class MapScreen extends Screen {
  readonly name = 'map'
  private readonly campaign = this.context.campaign
  private readonly locks = locksOf(this.context)
  private readonly camera = new Camera(this.context, this.campaign.chapters, this.controls.scroller)
  private readonly world = new World(this.context, this.camera, this.locks)
  /** The level that had the focus before a button took it. */
  private lastChosen: LevelEntry
  /** The chapter that the map last came to rest in, whose music plays. */
  private heard: Chapter
  private usesKeys = this.context.input === 'pad'

  /** Opens on the level with this key, else at the player's place. `then` comes after the show for a win. */
  constructor(
    context: Context,
    key?: string,
    private then?: () => void,
  ) {
    super(context)
    this.lastChosen = (key !== undefined && this.campaign.findByKey(key)) || this.world.place
    this.heard = this.lastChosen.chapter
    this.controls.focusedId = levelId(this.lastChosen)
  }

  override get ambience(): Ambience {
    return { music: this.heard.music }
  }

  override get isOpaque(): boolean {
    return !this.entrance.active
  }

  override get isSettled(): boolean {
    return super.isSettled && !this.world.isShowing && !this.then
  }

  private get chosen(): Stop {
    const key = keyIn(this.controls.focusedId)
    return this.camera.layout.stopOf(key ?? this.lastChosen.key)
  }

  /** The chosen level, unless the player has scrolled away from it. */
  private get followed(): Stop {
    const { camera, chosen } = this
    return camera.sees(chosen) || this.controls.isScrolling ? chosen : camera.nearestStop
  }

  override enter(): void {
    this.camera.jumpTo(this.chosen)
    super.enter()
    this.world.showNews(this.lastChosen)
  }

  widgets(): Widget[] {
    const { context, camera, world } = this
    const { bounds } = context.canvas
    const { height } = camera.layout
    const lay = (): Widget[] => [
      // It tells the scroller how long the map is.
      { rect: { ...bounds, y: camera.shift - height, height: height - 10 }, draw: () => undefined },
      ...world.terrain.landsIn(camera.sight).map((land) => this.signWidget(land)),
      ...[...new Set([...camera.stops, this.chosen])].map((stop) => this.stopWidget(stop)),
    ]
    return [
      { rect: bounds, draw: () => world.drawBack() },
      ...scrolling(context, this.controls.scroller, { ...bounds, width: bounds.width - SCROLL_BAR }, lay),
      { rect: bounds, draw: () => world.drawFront() },
      ...buttonWidgets(context, this.buttons(), world.stars),
    ]
  }

  override intercept(event: DeviceEvent): boolean {
    if (event.type !== 'key' || !event.down) return false
    if (event.key in CHAPTER_KEYS || event.key === 'home') this.leaveShow()
    if (this.world.isShowing) return false
    const step = CHAPTER_KEYS[event.key]
    const land = step && this.camera.layout.lands[this.followed.land.index + step]
    if (land) this.visit(land.chapter)
    else if (event.key === 'home') this.choose(this.world.place)
    else if (event.key === 'tab' && event.shift) this.cycle(-1)
    else return false
    this.usesKeys = true
    return true
  }

  override act(action: Action): void {
    if (action === 'back') this.then = undefined
    if (this.world.isShowing) return this.skipShow()
    const { rightward } = this.context.canvas
    this.usesKeys = true
    if (action === 'buttons') this.cycle(1)
    else if (!isDirection(action)) super.act(action)
    else if (keyIn(this.controls.focusedId) !== undefined) this.step(action)
    else if (action === 'up' || action === 'down') this.choose(this.followed.entry)
    else this.cycle(action === 'right' ? rightward : -rightward)
  }

  override point(pointer: Pointer): void {
    if (pointer.phase === 'down') this.usesKeys = false
    if (!this.world.isShowing) super.point(pointer)
    else if (pointer.phase === 'down') this.skipShow()
  }

  override update(dt: number): void {
    const { world, then } = this
    super.update(dt)
    world.update(dt)
    if (!this.controls.isScrolling) this.heard = this.camera.land.chapter
    if (!then || world.isShowing) return
    this.then = undefined
    then()
  }

  override nextFrameIn(): number {
    return this.world.isMoving || this.then ? 0 : super.nextFrameIn()
  }

  /** It fades in where it is, since it has no edge to slide. */
  override draw(): void {
    const { canvas, navigator } = this.context
    canvas.group({ alpha: this.entrance.value }, () => {
      this.controls.draw(canvas, this.usesKeys && navigator.top === this)
      this.world.drawShow()
    })
  }

  override describe(): object {
    const { world, camera } = this
    const levels = Object.fromEntries(camera.stops.map(({ entry }) => [entry.key, world.lookOf(entry).state]))
    return { place: world.place.key, stars: world.stars, chapter: camera.land.chapter.id, levels }
  }

  private skipShow(): void {
    this.world.endShow()
    this.camera.glideTo(this.chosen)
  }

  /** The player has somewhere else to go. */
  private leaveShow(): void {
    this.then = undefined
    if (this.world.isShowing) this.skipShow()
  }

  private choose(entry: LevelEntry): void {
    this.lastChosen = entry
    this.controls.focusedId = levelId(entry)
    this.context.audio.play('focus')
    this.camera.glideTo(this.chosen)
  }

  /** Goes to the first level there that is not won. */
  private visit({ entries }: Chapter): void {
    this.choose(entries.find((entry) => !this.locks.isWon(entry)) ?? entries[0])
  }

  /** Up is onward and down is back. Left and right lead to whichever neighbour lies that way. */
  private step(direction: Direction): void {
    const { stops } = this.camera.layout
    const from = this.followed
    const [back, onward] = [-1, 1].map((step): Stop | undefined => stops[stops.indexOf(from) + step])
    const side = (direction === 'left' ? -1 : 1) * this.context.canvas.rightward
    const aside = [onward, back].find((stop) => stop && (side * (stop.x - from.x)) / distance(stop, from) > 0.1)
    const to = from === this.chosen ? { up: onward, down: back, left: aside, right: aside }[direction] : from
    if (to) this.choose(to.entry)
  }

  /** Through the buttons, with the road as one of them. */
  private cycle(step: number): void {
    this.lastChosen = this.followed.entry
    const buttons = this.widgets().flatMap(({ id, scrolls }) => (id && !scrolls ? id : []))
    this.controls.focusedId = stepThrough([levelId(this.lastChosen), ...buttons], this.controls.focusedId, step)
    this.context.audio.play('focus')
  }

  private buttons(): MapButtons {
    const { context, camera, campaign, locks } = this
    const { navigator, storage, definition } = context
    const { icons, map } = definition.textures
    const { place, player } = this.world
    const chapters = (): void =>
      navigator.push(new ChaptersDialog(context, camera.land.chapter, (chapter) => this.visit(chapter)))
    const next = locks.isWon(place) ? (campaign.after(place) ?? place) : place
    return {
      back: { id: 'back', icon: icons.back, press: () => navigator.pop() },
      tools: [
        { id: 'list', icon: icons.levels, press: () => switchView(context, this.followed.entry.key) },
        ...(campaign.chapters.length > 1 ? [{ id: 'chapters', icon: icons.chapters, press: chapters }] : []),
        ...(storage.story.scenes.length > 0 ? [{ id: 'story', icon: icons.story, press: navigator.to.storybook }] : []),
      ],
      play: {
        id: 'play',
        label: fillNumbers(definition.text, definition.text.map.level, { number: numberOf(context, next) }),
        icon: locks.isOpen(next) ? icons.play : icons.lock,
        primary: true,
        press: () => tryToEnter(context, next),
      },
      home: camera.sees(player) ? undefined : { id: 'home', icon: map.player, press: () => this.choose(place) },
    }
  }

  private signWidget({ chapter, sign, index }: Land): Widget {
    const { context, locks } = this
    const { canvas, definition, navigator } = context
    const rect = around(this.camera.inWindow(sign), SIGN.width, SIGN.height)
    return {
      id: `sign:${index}`,
      rect,
      press: () =>
        locks.wantsOf(chapter) ? explainLock(context, chapter) : navigator.push(new TitleCard(context, chapter)),
      draw: ({ hover, pressed }) =>
        canvas.group({ y: pressed ? 2 : -2 * hover }, () => {
          canvas.frame(definition.textures.panel, rect, 30)
          drawChapter(context, rect, chapter, locks)
        }),
    }
  }

  private stopWidget(stop: Stop): Widget {
    return {
      id: levelId(stop.entry),
      rect: around(this.camera.inWindow(stop), this.context.canvas.touchable(stop.size)),
      press: () => tryToEnter(this.context, stop.entry),
      draw: (input) => this.world.drawStop(stop, input),
    }
  }
}
