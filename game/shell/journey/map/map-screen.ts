import { overshoot, progressOf, thereAndBack } from '../../../../engine/animation/tween.ts'
import { around, clamp, distance, mix, type Point, type Rect, type Size } from '../../../../engine/geometry.ts'
import type { DeviceEvent } from '../../../../engine/input/events.ts'
import { isDirection, type Direction, type Pointer, type Widget } from '../../../../engine/ui/widget.ts'
import { isBroken, type Chapter, type LevelEntry } from '../../../content/campaign.ts'
import type { Ambience } from '../../../core/ambience.ts'
import { fillNumbers } from '../../../core/words.ts'
import type { Action } from '../../../views/keys.ts'
import type { Context } from '../../context.ts'
import { scrolling, stepThrough } from '../../frames.ts'
import { Screen } from '../../screen.ts'
import { TitleCard } from '../title-card.ts'
import { explainLock, keyIn, levelId, locksOf, numberOf, placeOf, switchView, tryToEnter } from '../way.ts'
import { buttonWidgets, counterOf, type MapButtons } from './buttons.ts'
import { ChaptersDialog } from './chapters.ts'
import { Flourish } from './flourish.ts'
import { MapLayout, SIGN, type Land, type Stop } from './layout.ts'
import { drawChapter, drawName, drawPlayer, drawStop, type StopLook } from './marks.ts'
import { Terrain, type Sight } from './terrain.ts'

/** The share of the window's height at which a level is shown. */
const EYE = 0.56
/** The player bounces so often and then stands still, so that a map left alone draws nothing. */
const BOUNCE = { count: 4, seconds: 0.7, height: 14 }
const SCROLL_BAR = 16
const CHAPTER_KEYS: Partial<Record<string, number>> = { pageup: 1, pagedown: -1 }

/** The levels along a road. Only what is in sight is laid out as widgets, drawn or read from its file. */
export class MapScreen extends Screen {
  readonly name = 'map'
  private readonly locks = locksOf(this.context)
  private readonly chapters = this.context.campaign.chapters
  private readonly place: LevelEntry
  private laid: { layout: MapLayout; terrain: Terrain } | undefined
  /** The key of the level that the arrows go on from. */
  private chosen: string
  private flourish: Flourish | undefined
  private usesKeys = this.context.input === 'pad'
  private time = 0
  /** The chapter that the map last came to rest in, whose music plays. */
  private heard: Chapter

  /** Opens on the level with this key, else at the player's place. `then` comes after the show for a win. */
  constructor(
    context: Context,
    key?: string,
    private then?: () => void,
  ) {
    super(context)
    this.place = placeOf(context, this.locks)
    const start = (key !== undefined && context.campaign.findByKey(key)) || this.place
    this.chosen = start.key
    this.heard = start.chapter
    this.controls.focusedId = levelId(start)
  }

  override get ambience(): Ambience {
    return { music: this.heard.music }
  }

  override get isOpaque(): boolean {
    return !this.entrance.active
  }

  override get isSettled(): boolean {
    return super.isSettled && !this.flourish && !this.then
  }

  private get layout(): MapLayout {
    return this.lay().layout
  }

  /** What to add to a height on the map to get its height in the window. */
  private get shift(): number {
    return this.layout.height - this.controls.scroller.offset.value
  }

  private get sight(): Sight {
    return { top: -this.shift, bottom: this.layout.view.height - this.shift }
  }

  private get landInSight(): Land {
    return this.layout.landAt(mix(this.sight.top, this.sight.bottom, EYE))
  }

  override enter(): void {
    const { storage, settings } = this.context
    const { news } = storage.progress
    storage.progress.news = undefined
    const from = this.layout.stopOf(news?.key)
    if (news && from && !settings.reducedMotion && [news.key, this.place.key].includes(this.chosen)) {
      const hasOpened = news.hadStars === undefined && this.context.campaign.after(from.entry) === this.place
      const to = hasOpened ? this.stopOf(this.place) : undefined
      const [hadStars, stars] = [news.hadStars ?? 0, storage.progress.resultOf(news.key)?.stars ?? 0]
      const onScreen = ({ entry }: Stop): Point => this.onScreen(this.stopOf(entry))
      if (to || stars > hadStars) this.flourish = new Flourish(this.context, { from, to, hadStars, stars }, onScreen)
    }
    this.lookAt(this.flourish?.news.from ?? this.chosenStop, 'jump')
    this.entrance.easeTo(1)
    if (settings.reducedMotion) this.skipEntrance()
  }

  widgets(): Widget[] {
    const { context, layout, sight } = this
    const { bounds } = context.canvas
    const lay = (): Widget[] => [
      // It gives the scroller the map's length.
      { rect: { ...bounds, y: this.shift - layout.height, height: layout.height - 10 }, draw: () => undefined },
      ...this.lay()
        .terrain.landsIn(sight)
        .map((land) => this.signWidget(land)),
      ...this.stopsIn(sight).map((stop) => this.stopWidget(stop)),
    ]
    return [
      { rect: bounds, draw: () => this.drawTerrain() },
      ...scrolling(context, this.controls.scroller, { ...bounds, width: bounds.width - SCROLL_BAR }, lay),
      { rect: bounds, draw: () => this.drawFront() },
      ...buttonWidgets(context, this.buttons(), this.locks.stars - (this.flourish?.starsOnTheirWay ?? 0)),
    ]
  }

  override intercept(event: DeviceEvent): boolean {
    if (event.type !== 'key' || !event.down || this.flourish) return false
    const step = CHAPTER_KEYS[event.key]
    const land = step && this.layout.lands[this.chosenStop.land.index + step]
    if (land) this.visit(land.chapter)
    else if (event.key === 'home') this.choose(this.stopOf(this.place))
    else return super.intercept(event)
    return (this.usesKeys = true)
  }

  override act(action: Action): void {
    if (this.flourish) {
      if (action === 'back') this.then = undefined
      return this.endFlourish()
    }
    this.usesKeys = true
    const isOnRoad = keyIn(this.controls.focusedId) !== undefined
    if (action === 'buttons') this.cycle(1)
    else if (!isDirection(action)) super.act(action)
    else if (isOnRoad) this.step(action)
    else if (action === 'up' || action === 'down') this.choose(this.nearestInSight())
    else this.cycle(action === 'right' ? this.context.canvas.rightward : -this.context.canvas.rightward)
  }

  override point(pointer: Pointer): void {
    if (pointer.phase === 'down') this.usesKeys = false
    if (!this.flourish) super.point(pointer)
    else if (pointer.phase === 'down') this.endFlourish()
  }

  override update(dt: number): void {
    super.update(dt)
    const { flourish, then } = this
    this.time += dt
    if (flourish) {
      flourish.update(dt * this.context.settings.animationSpeed)
      this.lookAt(this.playerAt(), 'jump')
      if (flourish.isOver) this.endFlourish()
    } else if (then) {
      this.then = undefined
      then()
    } else if (!this.controls.isScrolling) this.heard = this.landInSight.chapter
  }

  override nextFrameIn(): number {
    return this.flourish || this.then || this.bounce !== undefined ? 0 : super.nextFrameIn()
  }

  /** It fades in where it is, since it has no edge to slide. */
  override draw(): void {
    const { canvas, navigator } = this.context
    canvas.group({ alpha: this.entrance.value }, () => {
      this.controls.draw(canvas, this.usesKeys && navigator.top === this)
      this.flourish?.draw(counterOf(this.context))
    })
  }

  override describe(): object {
    const states = this.stopsIn(this.sight).map((stop) => [stop.entry.key, this.lookOf(stop).state])
    const { place, locks, landInSight } = this
    return { place: place.key, stars: locks.stars, chapter: landInSight.chapter.id, levels: Object.fromEntries(states) }
  }

  /** Lays the map out anew after the window or the language has changed, and keeps the same level in sight. */
  private lay(): { layout: MapLayout; terrain: Terrain } {
    const { canvas } = this.context
    const { bounds, isMirrored, resources } = canvas
    const old = this.laid?.layout
    if (
      this.laid &&
      old?.view.width === bounds.width &&
      old.view.height === bounds.height &&
      old.isMirrored === isMirrored
    )
      return this.laid
    const { offset } = this.controls.scroller
    const seen = old && nearest(old.stops, offset.value - old.height + EYE * old.view.height)
    const sizeOf = ({ map }: Chapter): Size | undefined =>
      map && resources.hasTexture(map) ? resources.texture(map) : undefined
    const layout = new MapLayout(this.chapters, bounds, sizeOf, isMirrored)
    this.laid = { layout, terrain: new Terrain(this.context, layout) }
    if (seen) this.lookAt(this.stopOf(seen.entry), 'jump')
    return this.laid
  }

  private get chosenStop(): Stop {
    return this.layout.stopOf(keyIn(this.controls.focusedId) ?? this.chosen) ?? this.stopOf(this.place)
  }

  private stopOf({ key }: LevelEntry): Stop {
    return this.layout.stopOf(key) ?? this.layout.stops[0]
  }

  private stopsIn({ top, bottom }: Sight): Stop[] {
    const { chosenStop } = this
    return this.layout.stops.filter(
      (stop) => stop === chosenStop || (stop.y > top - stop.size && stop.y < bottom + stop.size),
    )
  }

  private onScreen({ x, y }: Point): Point {
    return { x, y: y + this.shift }
  }

  private isInSight({ y }: Point): boolean {
    return y > this.sight.top && y < this.sight.bottom
  }

  private lookAt({ y }: Point, how: 'jump' | 'glide'): void {
    const { height, view } = this.layout
    const { offset } = this.controls.scroller
    const wanted = Math.round(clamp(height + y - EYE * view.height, 0, height - view.height))
    if (how === 'jump' || this.context.settings.reducedMotion) offset.jumpTo(wanted)
    else offset.easeTo(wanted, 0.45)
  }

  private choose(stop: Stop): void {
    this.chosen = stop.entry.key
    this.controls.focusedId = levelId(stop.entry)
    this.context.audio.play('focus')
    this.lookAt(stop, 'glide')
  }

  /** Goes to the first level there that is not won. */
  private visit({ entries }: Chapter): void {
    this.choose(this.stopOf(entries.find((entry) => !this.locks.isWon(entry)) ?? entries[0]))
  }

  private nearestInSight(): Stop {
    const { chosenStop, sight } = this
    const isFollowed = this.isInSight(chosenStop) || this.controls.scroller.offset.active
    return isFollowed ? chosenStop : nearest(this.layout.stops, mix(sight.top, sight.bottom, EYE))
  }

  /** Up is onward and down is back. Left and right lead to whichever neighbour lies that way. */
  private step(direction: Direction): void {
    const { stops } = this.layout
    const from = this.nearestInSight()
    if (from !== this.chosenStop) return this.choose(from)
    const [back, onward] = [-1, 1].map((step): Stop | undefined => stops[stops.indexOf(from) + step])
    const sign = (direction === 'left' ? -1 : 1) * this.context.canvas.rightward
    const aside = [onward, back].find((stop) => stop && (sign * (stop.x - from.x)) / distance(stop, from) > 0.1)
    const to = direction === 'up' ? onward : direction === 'down' ? back : aside
    if (to) this.choose(to)
  }

  /** Through the buttons, with the road as one of them. */
  private cycle(step: number): void {
    const { controls } = this
    this.chosen = this.chosenStop.entry.key
    const ids = [
      levelId(this.chosenStop.entry),
      ...this.widgets().flatMap(({ id, scrolls }) => (id && !scrolls ? id : [])),
    ]
    controls.focusedId = stepThrough(ids, controls.focusedId, step)
    this.context.audio.play('focus')
  }

  private endFlourish(): void {
    this.flourish = undefined
    this.time = 0
    this.lookAt(this.chosenStop, 'glide')
  }

  private buttons(): MapButtons {
    const { context, place } = this
    const { navigator, storage, definition } = context
    const { icons, map } = definition.textures
    const chapters = (): void =>
      navigator.push(new ChaptersDialog(context, this.landInSight.chapter, (chapter) => this.visit(chapter)))
    const next = this.locks.isWon(place) ? (context.campaign.after(place) ?? place) : place
    const home = { id: 'home', icon: map.player, press: () => this.choose(this.stopOf(place)) }
    return {
      back: { id: 'back', icon: icons.back, press: () => navigator.pop() },
      tools: [
        { id: 'list', icon: icons.levels, press: () => switchView(context, this.nearestInSight().entry.key) },
        ...(this.chapters.length > 1 ? [{ id: 'chapters', icon: icons.chapters, press: chapters }] : []),
        ...(storage.story.scenes.length > 0 ? [{ id: 'story', icon: icons.story, press: navigator.to.storybook }] : []),
      ],
      play: {
        id: 'play',
        label: fillNumbers(definition.text, definition.text.map.level, { number: numberOf(context, next) }),
        icon: this.locks.isOpen(next) ? icons.play : icons.lock,
        primary: true,
        press: () => tryToEnter(context, next),
      },
      home: this.isInSight(this.playerAt()) ? undefined : home,
    }
  }

  private signWidget({ chapter, sign, index }: Land): Widget {
    const { context, locks } = this
    const { kit, canvas, definition } = context
    const rect = around(this.onScreen(sign), SIGN.width, SIGN.height)
    const press = (): void =>
      locks.wantsOf(chapter) ? explainLock(context, chapter) : context.navigator.push(new TitleCard(context, chapter))
    const draw: Widget['draw'] = ({ hover, pressed, focused }) =>
      canvas.group({ y: pressed ? 2 : -2 * hover }, () => {
        canvas.frame(definition.textures.panel, rect, 30)
        drawChapter(context, rect, chapter, locks)
        if (focused) kit.drawFocus(rect)
      })
    return { id: `sign:${index}`, rect, press, draw }
  }

  private stopWidget(stop: Stop): Widget {
    const { context } = this
    const center = this.onScreen(stop)
    const face = around(center, stop.size)
    return {
      id: levelId(stop.entry),
      rect: around(center, context.canvas.touchable(stop.size)),
      press: () => tryToEnter(context, stop.entry),
      draw: (input) => {
        drawStop(context, face, stop.entry, this.lookOf(stop), input)
        if (input.hover > 0 || input.focused) this.named = { rect: face, entry: stop.entry }
      },
    }
  }

  /** The level whose name shows in this frame. It is drawn after all of them, so that none covers it. */
  private named: { rect: Rect; entry: LevelEntry } | undefined

  private lookOf({ entry }: Stop): StopLook {
    const { flourish, locks } = this
    const earned = this.context.storage.progress.resultOf(entry.key)?.stars
    if (earned !== undefined) {
      const scaleOf = (star: number): number => (flourish?.news.from.entry === entry ? flourish.scaleOf(star) : 1)
      return { state: 'won', stars: [1, 2, 3].slice(0, earned).map(scaleOf), scale: 1 }
    }
    const opened = flourish?.news.to?.entry === entry ? flourish.opened : 1
    if (opened === 0 || !locks.isOpen(entry)) {
      const hasLock = entry.number === 1 || (!flourish && locks.isOpen(entry.chapter.entries[entry.number - 2]))
      return { state: 'locked', stars: [], scale: 0.88, hasLock: hasLock || opened === 0 }
    }
    return {
      state: isBroken(entry) ? 'broken' : 'open',
      stars: [],
      scale: mix(0.4, 1, overshoot(progressOf(opened, 0, 0.6))),
    }
  }

  /** How far along the road the player is. */
  private get along(): number {
    const { flourish } = this
    const { knot } = this.stopOf(this.place)
    return flourish?.news.to ? mix(flourish.news.from.knot, knot, flourish.walked) : knot
  }

  private playerAt(): Point {
    return this.layout.pointAt(this.along)
  }

  /** From 0 to 1, or undefined once the player stands still. */
  private get bounce(): number | undefined {
    const bounces = this.time / BOUNCE.seconds
    return bounces < BOUNCE.count && !this.context.settings.reducedMotion ? thereAndBack(bounces % 1) : undefined
  }

  private drawTerrain(): void {
    const { canvas, definition } = this.context
    const { terrain, layout } = this.lay()
    const { sight, locks, flourish, along } = this
    const isWalked = (at: number): boolean => {
      const ahead = layout.stopFrom(at)
      return ahead.entry === this.place ? at <= along : locks.isOpen(ahead.entry)
    }
    canvas.group({ y: this.shift }, () => {
      terrain.draw(sight)
      if (!flourish) canvas.endScenery()
      terrain.drawDots(sight, isWalked)
      for (const land of terrain.landsIn(sight)) {
        const below = layout.lands[land.index - 1]
        const isOpening = flourish?.news.to?.land.index === land.index && flourish.news.from.land.index !== land.index
        // Clouds also hide the straight edge of a picture.
        if (land.picture || below?.picture || locks.wantsOf(land.chapter)) terrain.drawClouds(land.bottom + 30)
        else if (isOpening && land.chapter.gate) terrain.drawClouds(land.bottom + 30, flourish.walked)
      }
      terrain.drawClouds(-layout.height + 30)
      const light = { color: definition.constants.colors.accent, additive: true, alpha: 0.6, rotation: this.time / 2 }
      if (flourish?.news.to) light.alpha *= flourish.opened
      if (this.bounce === undefined) light.rotation = (BOUNCE.count * BOUNCE.seconds) / 2
      canvas.picture(definition.textures.rays, this.stopOf(this.place), 260, light)
    })
  }

  private drawFront(): void {
    const { context, flourish, named } = this
    const lift = flourish ? 2 * flourish.hop : (this.bounce ?? 0)
    drawPlayer(context, this.onScreen(this.playerAt()), BOUNCE.height * lift)
    if (named) drawName(context, named.rect, named.entry)
    this.named = undefined
  }
}

function nearest(stops: readonly Stop[], y: number): Stop {
  return stops.reduce((best, stop) => (Math.abs(stop.y - y) < Math.abs(best.y - y) ? stop : best))
}
