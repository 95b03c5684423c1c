import type { Point, Rect } from '../geometry.ts'
import type { Memo } from '../memo.ts'
import type { Gl } from './gl.ts'
import { GpuTexture, type Region } from './gpu-texture.ts'
import { blankImage, MAX_TEXTURE_SIDE, withBorder } from './image.ts'
import { cutOut, packSheet, type Cutout, type Sheet } from './sheet.ts'
import { reserve, type Shelf } from './shelves.ts'

/** No image in the atlas may be wider or taller. */
export const MAX_IMAGE_SIDE = MAX_TEXTURE_SIDE / 2 - 2

const FIRST_SIDE = 1024
/** A page that fills up in fewer frames than this is too small for what is on screen. */
const SHORT_LIFE = 4

/** What the first frame draws, while there is a memo to keep it in. */
interface Opening {
  readonly memo: Memo
  readonly ready: Sheet | undefined
  /** By name. One that was on the ready sheet has no cutout of its own. */
  readonly used: Map<string, Cutout | undefined>
}

/**
 * One texture that holds every sprite and glyph in use, so that they share a draw call.
 * A full page is thrown away, and whatever is still wanted is added again when it is next drawn.
 */
export class Atlas {
  private page: GpuTexture
  private shelves: Shelf[]
  /** What the page came with. */
  private slots: Sheet['slots']
  private opening: Opening | undefined
  private age = 0

  /** `flush` must draw everything that still refers to the current page. */
  constructor(
    private readonly gl: Gl,
    private readonly flush: () => void,
    memo?: Memo,
  ) {
    const ready = memo?.takeSheet()
    const side = ready?.image.width ?? FIRST_SIDE
    const image = blankImage(side, side)
    if (ready) image.data.set(ready.image.data)
    this.page = new GpuTexture(gl, image)
    this.shelves = ready?.shelves ?? []
    this.slots = ready?.slots ?? {}
    this.opening = memo && { memo, ready, used: new Map() }
  }

  dispose(): void {
    this.page.dispose()
  }

  countFrame(): void {
    this.age++
  }

  /** Leaves what has been drawn so far in the memo, as the next launch's first page. */
  finishOpening(): void {
    if (!this.opening) return
    const { memo, ready, used } = this.opening
    this.opening = undefined
    if (![...used.values()].some(Boolean)) return memo.finish(undefined)
    const cutouts = [...used].flatMap(([name, own]) => {
      const cutout = own ?? (ready && cutOut(ready, name))
      return cutout ? [[name, cutout] as const] : []
    })
    memo.finish(packSheet(cutouts, FIRST_SIDE * (this.page.width > FIRST_SIDE ? 2 : 1)))
  }

  /** A name says all that the cutout depends on. One that has a name may be on the page already. */
  add(name: string | undefined, make: () => Cutout): { region: Region; mark: Rect } {
    const slot = name === undefined ? undefined : this.slots[name]
    if (slot && name) {
      this.opening?.used.set(name, undefined)
      return { region: this.inside(slot.place), mark: slot.mark }
    }
    const { image: plain, mark } = make()
    // Filtering reads half a pixel past the edge: the border keeps neighbours out and tiles seamless.
    const image = withBorder(plain)
    if (name) this.opening?.used.set(name, { image, mark })
    let spot: Point | undefined
    while (!(spot = reserve(this.shelves, this.page.width, image))) this.startOver()
    this.page.write(image, spot.x, spot.y)
    return { region: this.inside({ ...spot, width: image.width, height: image.height }), mark }
  }

  private inside({ x, y, width, height }: Rect): Region {
    const { page } = this
    return {
      page,
      left: (x + 1) / page.width,
      top: (y + 1) / page.height,
      right: (x + width - 1) / page.width,
      bottom: (y + height - 1) / page.height,
    }
  }

  private startOver(): void {
    const side = Math.min(this.page.width * (this.age < SHORT_LIFE ? 2 : 1), MAX_TEXTURE_SIDE)
    this.flush()
    this.page.dispose()
    this.page = new GpuTexture(this.gl, { width: side, height: side })
    this.shelves = []
    this.slots = {}
    this.age = 0
  }
}
