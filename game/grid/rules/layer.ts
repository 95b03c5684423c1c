import type { CatalogBlocker } from '../../core/catalog.ts'
import { usualCauses } from './causes.ts'

/** One blocker's share of a board. */
export class Layer {
  readonly counts: Uint8Array
  readonly quads: DataView
  /** What each one keeps for its own use. It starts at 0, and travels with it. */
  readonly memory: Uint8Array[] = []
  /** Whether it stands between a hit and the piece's cell. */
  readonly shields: boolean
  /** Whether it moves with a piece, or as one. */
  readonly rides: boolean
  readonly hitBy: number
  /** How many cells have it. The board keeps this. */
  held = 0

  /** Its planes, of `length` bytes each, lie in the buffer from `start` on. */
  constructor(
    readonly blocker: CatalogBlocker,
    buffer: ArrayBufferLike,
    start: number,
    length: number,
  ) {
    const { place, hitBy = usualCauses(place) } = blocker
    this.counts = new Uint8Array(buffer, start, length)
    this.quads = new DataView(buffer, start)
    for (let plane = 1; plane < planesOf(blocker); plane++) {
      this.memory.push(new Uint8Array(buffer, start + plane * length, length))
    }
    this.shields = place === 'solid' || place === 'over'
    this.rides = place === 'carried' || place === 'piece'
    this.hitBy = hitBy
  }
}

/** V8 reads the fields of objects that have the same keys in the same order several times as fast. */
export function withEveryKey(blocker: CatalogBlocker): CatalogBlocker {
  const { name, place, maxLayers, token, spreads, leavesByExit, afterFall, endTurn, outcomes } = blocker
  const { size, hitBy, isUnbreakable, memory, waitsOn, destination, onHit, onGone } = blocker
  return {
    name,
    place,
    maxLayers,
    token,
    spreads,
    leavesByExit,
    afterFall,
    endTurn,
    outcomes,
    size,
    hitBy,
    isUnbreakable,
    memory,
    waitsOn,
    destination,
    onHit,
    onGone,
  } satisfies Record<keyof CatalogBlocker, unknown>
}

export function planesOf({ memory = 0 }: CatalogBlocker): number {
  return 1 + memory
}
