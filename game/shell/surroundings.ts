import { Tween } from '../../engine/animation/tween.ts'
import { MUSIC } from '../../engine/audio/audio.ts'
import { PICTURE_EXTENSIONS } from '../../engine/resources/files.ts'
import type { Ambience } from '../core/ambience.ts'
import type { Definition } from '../core/definition.ts'
import type { Level } from '../core/mode.ts'
import type { Context } from './context.ts'
import type { Screen } from './screen.ts'

const FADE_SECONDS = 0.24

/** A level's own backdrop and music, over those of its chapter. */
export function ambienceOf({ campaign }: Context, { backdrop, music }: Level, key: string | undefined): Ambience {
  const chapter = key === undefined ? undefined : campaign.findByKey(key)?.chapter
  return { backdrop: backdrop ?? chapter?.backdrop, music: music ?? chapter?.music, colors: chapter?.colors }
}

/** The backdrop, music and colours of the moment: those of the topmost screen that has any. A name with no file counts as none. */
export class Surroundings {
  private dressed: (Ambience & { plain: Definition; definition: Definition }) | undefined
  private backdrops: { before?: string; now?: string } = {}
  private readonly fade = new Tween(1, FADE_SECONDS)

  constructor(
    private readonly context: Context,
    private readonly screens: () => readonly Pick<Screen, 'ambience' | 'isDialog' | 'isOpaque'>[],
  ) {}

  get music(): string {
    const { music } = this.ambience
    return music !== undefined && this.context.audio.has(music) ? music : MUSIC
  }

  get isFading(): boolean {
    return this.fade.active
  }

  private get ambience(): Ambience {
    return this.screens().findLast(({ ambience }) => ambience)?.ambience ?? {}
  }

  /** Gives the same object for as long as nothing changes. */
  dress(plain: Definition): Definition {
    const { backdrop, colors } = this.ambience
    const { dressed } = this
    if (!backdrop && !colors) return plain
    if (dressed?.plain === plain && dressed.backdrop === backdrop && dressed.colors === colors)
      return dressed.definition
    const hasFile = backdrop && this.context.folder.folders.find('textures', backdrop, PICTURE_EXTENSIONS)
    const textures = hasFile ? { ...plain.textures, backdrop } : plain.textures
    const constants = { ...plain.constants, colors: { ...plain.constants.colors, ...colors } }
    this.dressed = { plain, backdrop, colors, definition: Object.freeze({ ...plain, textures, constants }) }
    return this.dressed.definition
  }

  /** After pictures were added or removed. */
  forget(): void {
    this.dressed = undefined
  }

  update(dt: number): void {
    this.fade.update(dt)
  }

  drawBackdrop(): void {
    const { canvas, definition, settings } = this.context
    const { backdrop } = definition.textures
    if (backdrop !== this.backdrops.now) {
      this.backdrops = { before: this.backdrops.now, now: backdrop }
      if (this.backdrops.before && !settings.reducedMotion) this.fade.jumpTo(0).easeTo(1)
    }
    if (this.screens().findLast(({ isDialog }) => !isDialog)?.isOpaque) return
    const { before } = this.backdrops
    if (before && this.fade.active) canvas.backdrop(before)
    canvas.group({ alpha: this.fade.value }, () => canvas.backdrop(backdrop))
  }
}
