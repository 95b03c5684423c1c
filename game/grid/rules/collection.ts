import { familyOf } from '../../core/catalog.ts'
import type { Board } from './board.ts'
import { COLORLESS } from './cell.ts'

/** Counts what has left the board: pieces by kind, specials that went off, blockers gone, and yields. */
export class Collection {
  private readonly counts: number[] = []
  private readonly firstSpecial = COLORLESS
  private readonly firstBlocker: number
  private readonly firstYield: number
  private readonly damagedThisMove: Uint8Array
  /** The counts that add up to each name that has been asked for. */
  private readonly slots = new Map<string, number[]>()

  constructor(
    private readonly board: Board,
    private readonly kinds: readonly string[],
    private readonly yields: readonly string[],
  ) {
    this.firstBlocker = this.firstSpecial + board.specials.length + 1
    this.firstYield = this.firstBlocker + board.layers.length
    while (this.counts.length < this.firstYield + yields.length) this.counts.push(0)
    this.damagedThisMove = new Uint8Array(board.layers.length)
  }

  copyFrom(other: Collection): void {
    for (let slot = 0; slot < this.counts.length; slot++) this.counts[slot] = other.counts[slot]
  }

  beginMove(): void {
    for (let layer = 0; layer < this.damagedThisMove.length; layer++) this.damagedThisMove[layer] = 0
  }

  addPiece(piece: number): void {
    this.counts[piece]++
  }

  addSpecial(id: number): void {
    this.counts[this.firstSpecial + id]++
  }

  damageBlocker(layer: number, isGone: boolean): void {
    this.damagedThisMove[layer] = 1
    if (isGone) this.counts[this.firstBlocker + layer]++
  }

  hasDamaged(layer: number): boolean {
    return this.damagedThisMove[layer] === 1
  }

  add(name: string, count: number): void {
    const slots = this.slotsOf(name)
    if (slots.length > 0) this.counts[slots[0]] += count
  }

  count(name: string): number {
    const slots = this.slotsOf(name)
    let total = 0
    for (let index = 0; index < slots.length; index++) total += this.counts[slots[index]]
    return total
  }

  private slotsOf(name: string): number[] {
    return this.slots.get(name) ?? this.findSlots(name)
  }

  private findSlots(name: string): number[] {
    const slots: number[] = []
    const search = (first: number, names: readonly string[]): void =>
      names.forEach((other, index) => other === name && slots.push(first + index))
    search(1, this.kinds)
    search(this.firstSpecial + 1, this.board.specials.map(familyOf))
    search(
      this.firstBlocker,
      this.board.layers.map(({ blocker }) => blocker.name),
    )
    search(this.firstYield, this.yields)
    this.slots.set(name, slots)
    return slots
  }
}
