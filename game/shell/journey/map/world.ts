import { overshoot, progressOf, thereAndBack } from '../../../../engine/animation/tween.ts'
import { around, mix, type Point } from '../../../../engine/geometry.ts'
import type { WidgetState } from '../../../../engine/ui/widget.ts'
import { isBroken, type LevelEntry } from '../../../content/campaign.ts'
import type { Locks } from '../../../content/locks.ts'
import type { Context } from '../../context.ts'
import { placeOf } from '../way.ts'
import { counterOf } from './buttons.ts'
import type { Camera } from './camera.ts'
import { Flourish } from './flourish.ts'
import type { Stop } from './layout.ts'
import { drawName, drawPlayer, drawStop, type StopLook } from './marks.ts'
import { Terrain } from './terrain.ts'

/** The player bounces so often and then stands still, so that a map left alone draws nothing. */
const BOUNCE = { count: 4, seconds: 0.7, height: 14 }

/** The map as one player's progress leaves it, and the show that brings it up to date after a win. */
export class World {
  /** Where the player stands, once any show is over. */
  readonly place: LevelEntry
  private flourish: Flourish | undefined
  private laidTerrain: Terrain | undefined
  private time = 0
  /** The level whose name shows in this frame. That is drawn last, so that no other level covers it. */
  private named: Stop | undefined

  constructor(
    private readonly context: Context,
    private readonly camera: Camera,
    private readonly locks: Locks,
  ) {
    this.place = placeOf(context, locks)
  }

  get isShowing(): boolean {
    return this.flourish !== undefined
  }

  get isMoving(): boolean {
    return this.isShowing || this.bounces < BOUNCE.count
  }

  get stars(): number {
    return this.locks.stars - (this.flourish?.starsOnTheirWay ?? 0)
  }

  get player(): Point {
    return this.camera.layout.pointAt(this.walked)
  }

  get terrain(): Terrain {
    const { layout } = this.camera
    if (this.laidTerrain?.layout !== layout) this.laidTerrain = new Terrain(this.context, layout)
    return this.laidTerrain
  }

  /** How far along the road the player is. */
  private get walked(): number {
    const { flourish, camera } = this
    const { knot } = camera.stopOf(this.place)
    return flourish?.news.to ? mix(flourish.news.from.knot, knot, flourish.walked) : knot
  }

  private get bounces(): number {
    return this.context.settings.reducedMotion ? BOUNCE.count : Math.min(BOUNCE.count, this.time / BOUNCE.seconds)
  }

  /** Starts the show for the latest win, if that changed anything and the map opens near it. */
  showNews(start: LevelEntry): void {
    const { context, camera, place } = this
    const { progress } = context.storage
    const { news } = progress
    progress.news = undefined
    const won = news && context.campaign.findByKey(news.key)
    if (!news || !won || context.settings.reducedMotion) return
    const next = context.campaign.after(won)
    const to =
      news.hadStars === undefined && next === place && !this.locks.isWon(place) ? camera.stopOf(place) : undefined
    const [hadStars, stars] = [news.hadStars ?? 0, progress.resultOf(news.key)?.stars ?? 0]
    if (![won, next].includes(start) || (!to && stars <= hadStars)) return
    const inWindow = ({ entry }: Stop): Point => camera.inWindow(camera.stopOf(entry))
    this.flourish = new Flourish(context, { from: camera.stopOf(won), to, hadStars, stars }, inWindow)
    camera.jumpTo(camera.stopOf(won))
  }

  endShow(): void {
    this.flourish = undefined
    this.time = 0
  }

  update(dt: number): void {
    const { flourish, camera } = this
    if (!flourish) this.time += dt
    flourish?.update(dt * this.context.settings.animationSpeed)
    if (flourish?.news.to)
      camera.jumpBetween(camera.stopOf(flourish.news.from.entry), camera.stopOf(this.place), flourish.walked)
    if (flourish?.isOver) this.endShow()
  }

  lookOf(entry: LevelEntry): StopLook {
    const { flourish, locks } = this
    const earned = this.context.storage.progress.resultOf(entry.key)?.stars
    if (earned !== undefined) {
      const scaleOf = (star: number): number => (flourish?.news.from.entry === entry ? flourish.scaleOf(star) : 1)
      return { state: 'won', stars: [1, 2, 3].slice(0, earned).map(scaleOf), scale: 1 }
    }
    const opened = flourish?.news.to?.entry === entry ? flourish.opened : 1
    if (opened === 0 || !locks.isOpen(entry)) {
      const hasLock =
        opened === 0 || entry.number === 1 || (!flourish && locks.isOpen(entry.chapter.entries[entry.number - 2]))
      return { state: 'locked', stars: [], scale: 0.88, hasLock }
    }
    return {
      state: isBroken(entry) ? 'broken' : 'open',
      stars: [],
      scale: mix(0.4, 1, overshoot(progressOf(opened, 0, 0.6))),
    }
  }

  /** All that lies under the levels. */
  drawBack(): void {
    const { canvas, definition } = this.context
    const { camera, terrain, locks, flourish, walked } = this
    const { layout, sight } = camera
    const isWalked = (along: number): boolean => {
      const { entry } = layout.stopFrom(along)
      return entry === this.place ? along <= walked : locks.isOpen(entry)
    }
    canvas.group({ y: camera.shift }, () => {
      terrain.draw(sight)
      terrain.drawDots(sight, isWalked)
      this.drawClouds()
      canvas.endScenery()
      const alpha = 0.6 * (flourish?.news.to ? flourish.opened : 1)
      const light = { color: definition.constants.colors.accent, additive: true, alpha, rotation: this.bounces / 3 }
      canvas.picture(definition.textures.rays, camera.stopOf(this.place), 260, light)
    })
  }

  drawStop(stop: Stop, input: WidgetState): void {
    drawStop(this.context, around(this.camera.inWindow(stop), stop.size), stop.entry, this.lookOf(stop.entry), input)
    if (input.hover > 0 || input.focused) this.named = stop
  }

  /** All that lies over the levels. */
  drawFront(): void {
    const { context, camera, flourish, named } = this
    const lift = flourish ? 2 * flourish.hop : thereAndBack(this.bounces % 1)
    drawPlayer(context, camera.inWindow(this.player), camera.stopOf(this.place).size, BOUNCE.height * lift)
    if (named) drawName(context, around(camera.inWindow(named), named.size), named.entry)
    this.named = undefined
  }

  /** It flies over the buttons too. */
  drawShow(): void {
    this.flourish?.draw(counterOf(this.context))
  }

  /** They lie before a closed chapter and at the end of the map, and hide the straight edge of a picture. */
  private drawClouds(): void {
    const { terrain, flourish } = this
    const { layout, sight } = this.camera
    for (const { index, picture, chapter, bottom } of terrain.landsIn(sight)) {
      const isOpening = flourish?.news.to?.land.index === index && flourish.news.from.land.index !== index
      if (picture || layout.lands[index - 1]?.picture || this.locks.wantsOf(chapter)) terrain.drawClouds(bottom + 30)
      else if (isOpening && chapter.gate) terrain.drawClouds(bottom + 30, flourish.walked)
    }
    terrain.drawClouds(layout.lands.at(-1)?.picture?.y ?? 30 - layout.height)
  }
}
