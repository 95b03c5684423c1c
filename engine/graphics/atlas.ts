import type { Point, Rect, Size } from '../geometry.ts'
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
/** A level's pictures and letters, at all their sizes, fit on a page of so many times the window's shorter side. */
const AMPLE_SIDE = 1.5

/** What the first frame draws, while there is a memo to keep it in. */
interface Opening {
  readonly memo: Memo
  readonly ready: Sheet | undefined
  /** By name. One that was on the ready sheet has no cutout of its own. */
  readonly used: Map<string, Cutout | undefined>
}

/**
 * One texture that holds every sprite and glyph in use, so that they share a draw call.
 * A full page grows until it is ample. Then it is thrown away, and whatever is still wanted is added again when it is next drawn.
 */
export class Atlas {
  private page: GpuTexture
  private shelves: Shelf[]
  /** What the page came with. */
  private slots: Sheet['slots']
  private opening: Opening | undefined
  private age = 0
  private ampleSide = 0
  /** Earlier pages, each of which is now the top left corner of this one. */
  private outgrown: GpuTexture[] = []

  /** `flush` must draw everything that still refers to the current page. */
  constructor(
    private readonly gl: Gl,
    private readonly flush: () => void,
    memo?: Memo,
  ) {
    const ready = memo?.takeSheet()
    const side = ready?.image.width ?? FIRST_SIDE
    this.page = new GpuTexture(gl, ready ? { width: side, height: side } : blankImage(side, side))
    if (ready) this.page.write(ready.image, 0, 0)
    this.shelves = ready?.shelves ?? []
    this.slots = ready?.slots ?? {}
    this.opening = memo && { memo, ready, used: new Map() }
  }

  startFrame({ width, height }: Size): void {
    this.age++
    this.ampleSide = AMPLE_SIDE * Math.min(width, height)
  }

  /** Whether a region can still be drawn. If the page has grown meanwhile, the region is brought up to date. */
  holds(region: Region): boolean {
    const { page } = this
    if (region.page === page) return true
    if (!this.outgrown.includes(region.page)) return false
    for (const edge of ['left', 'top', 'right', 'bottom'] as const) region[edge] *= region.page.width / page.width
    region.page = page
    return true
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
    while (!(spot = reserve(this.shelves, this.page.width, image))) this.makeRoom()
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

  private makeRoom(): void {
    const full = this.page
    const grows = full.width < MAX_TEXTURE_SIDE && (this.age < SHORT_LIFE || full.width < this.ampleSide)
    const side = full.width * (grows ? 2 : 1)
    this.flush()
    this.page = new GpuTexture(this.gl, { width: side, height: side })
    if (grows) {
      this.page.copy(full)
      this.outgrown.push(full)
    } else {
      this.outgrown = []
      this.shelves = []
      this.slots = {}
      this.age = 0
    }
    full.dispose()
  }
}
