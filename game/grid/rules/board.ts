import type { CatalogBlocker, CatalogSpecial } from '../../core/catalog.ts'
import type { BoardView, Cell } from '../../core/mechanic.ts'
import { COLORLESS, EMPTY, isColor } from './cell.ts'
import { Layer, planesOf } from './layer.ts'
import { counted, empty, indexOf, QUAD, quadAt } from './quads.ts'
import type { Shape } from './shape.ts'

/** Everything in one cell, as plain data. */
export interface Content {
  /** 0 for none, 1 to 8 for a kind, 9 for a colourless piece. */
  piece: number
  special?: string
  layers: Record<string, number>
}

/** The pieces and blockers of a level, as flat arrays over one buffer, so that a copy is one `set`. */
export class Board implements BoardView {
  readonly width: number
  readonly height: number
  readonly cells: readonly Cell[]
  readonly piece: Readonly<Uint8Array>
  /** 0 for none, else one more than an index into `specials`. */
  readonly special: Readonly<Uint8Array>
  /** How many cells have one. */
  specialCount = 0
  /** 1 where nothing moves in or out: no cell, an obstacle, a solid blocker or a pinned piece. */
  readonly fixed: Uint8Array
  /** Those three again, for reading four cells at a time. */
  readonly quads: DataView
  readonly specialQuads: DataView
  readonly fixedQuads: DataView
  readonly layers: readonly Layer[]
  /** The patches in which a match may begin, and those that may have an empty cell. Whoever finds none says so here. */
  mayMatch: number
  mayBeVacant: number
  private readonly pieces: Uint8Array
  private readonly specialIds: Uint8Array
  private readonly riding: Layer[] = []
  /** Their counts and their memory. */
  private readonly travelling: Uint8Array[] = []
  private readonly leaving: Uint8Array[] = []
  private readonly data: Uint8Array

  constructor(
    readonly shape: Shape,
    readonly specials: readonly CatalogSpecial[],
    blockers: readonly CatalogBlocker[],
  ) {
    this.width = shape.width
    this.height = shape.height
    this.cells = shape.cells
    const { length } = shape
    const buffer = new ArrayBuffer(length * blockers.reduce((planes, blocker) => planes + planesOf(blocker), 3))
    this.data = new Uint8Array(buffer)
    this.mayMatch = this.mayBeVacant = shape.patches.all
    this.piece = this.pieces = new Uint8Array(buffer, 0, length)
    this.quads = new DataView(buffer)
    this.special = this.specialIds = new Uint8Array(buffer, length, length)
    this.specialQuads = new DataView(buffer, length)
    this.fixed = new Uint8Array(buffer, 2 * length, length).fill(1)
    this.fixedQuads = new DataView(buffer, 2 * length)
    for (const cell of shape.cells) this.fixed[cell] = 0
    // Not `map`: V8 changes the kind of array that it makes as code warms up, and recompiles all that reads these.
    const layers: Layer[] = (this.layers = [])
    let planes = 3
    for (const blocker of blockers) {
      const layer = new Layer(blocker, buffer, planes * length, length)
      planes += planesOf(blocker)
      layers.push(layer)
      if (layer.rides) {
        this.riding.push(layer)
        this.travelling.push(layer.counts, ...layer.memory)
      }
      if (blocker.leavesByExit) this.leaving.push(layer.counts)
    }
  }

  /** Whether any of its blockers leaves by an exit. */
  get usesExits(): boolean {
    return this.leaving.length > 0
  }

  clone(): Board {
    const blockers = this.layers.map(({ blocker }) => blocker)
    return new Board(this.shape, this.specials, blockers).copyFrom(this)
  }

  copyFrom(other: Board): this {
    this.data.set(other.data)
    for (let index = 0; index < this.layers.length; index++) this.layers[index].held = other.layers[index].held
    this.specialCount = other.specialCount
    this.mayMatch = other.mayMatch
    this.mayBeVacant = other.mayBeVacant
    return this
  }

  cellAt(column: number, row: number): Cell {
    return this.shape.cellAt(column, row)
  }

  columnOf(cell: Cell): number {
    return this.shape.columnOf(cell)
  }

  rowOf(cell: Cell): number {
    return this.shape.rowOf(cell)
  }

  nameOf(cell: Cell): string {
    return this.shape.nameOf(cell)
  }

  neighborsOf(cell: Cell): readonly Cell[] {
    return this.shape.neighborsOf(cell)
  }

  kindAt(cell: Cell): number {
    return isColor(this.piece[cell]) ? this.piece[cell] : 0
  }

  specialAt(cell: Cell): string | undefined {
    return this.special[cell] ? this.specials[this.special[cell] - 1].name : undefined
  }

  specialId(name: string | undefined): number {
    for (let index = 0; index < this.specials.length; index++) if (this.specials[index].name === name) return index + 1
    return 0
  }

  layerOf(blocker: string): Layer | undefined {
    const { layers } = this
    for (let index = 0; index < layers.length; index++) if (layers[index].blocker.name === blocker) return layers[index]
    return undefined
  }

  layersAt(blocker: string, cell: Cell): number {
    return this.layerOf(blocker)?.counts[cell] ?? 0
  }

  cellsHolding(blocker: string): number {
    return this.layerOf(blocker)?.held ?? 0
  }

  /** Lists the empty cells in reading order. Returns how many there are. */
  findVacancies(cells: Cell[]): number {
    const { quads, fixedQuads } = this
    const { patches } = this.shape
    let count = 0
    let vacant = 0
    for (let left = this.mayBeVacant; left; left &= left - 1) {
      const start = patches.startOf(left)
      for (let first = start, end = patches.endOf(start); first <= end; first += QUAD) {
        for (let found = empty(quadAt(quads, first) | quadAt(fixedQuads, first)); found; found &= found - 1) {
          cells[count++] = first + indexOf(found & -found)
          vacant |= left & -left
        }
      }
    }
    this.mayBeVacant = vacant
    return count
  }

  /** Puts a piece that matches nothing into every empty cell. */
  fillColorless(): void {
    const { quads, fixedQuads } = this
    const { patches } = this.shape
    for (let left = this.mayBeVacant; left; left &= left - 1) {
      const start = patches.startOf(left)
      for (let first = start, end = patches.endOf(start); first <= end; first += QUAD) {
        const quad = quadAt(quads, first)
        quads.setInt32(first, quad | ((empty(quad | quadAt(fixedQuads, first)) >> 4) * COLORLESS), true)
      }
    }
    this.mayBeVacant = 0
  }

  /** Lists the cells that have a layer's blocker or, with no layer, a special, in reading order. Returns how many. */
  findAll(cells: Int16Array, layer?: Layer): number {
    const plane = layer ? layer.quads : this.specialQuads
    const total = layer ? layer.held : this.specialCount
    for (let first = this.shape.firstCell, count = 0; count < total; first += QUAD) {
      for (let found = counted(quadAt(plane, first)); found; found &= found - 1) {
        cells[count++] = first + indexOf(found & -found)
      }
    }
    return total
  }

  isPlain(cell: Cell): boolean {
    if (!isColor(this.piece[cell]) || this.special[cell] || this.fixed[cell]) return false
    for (let index = 0; index < this.riding.length; index++) if (this.riding[index].counts[cell]) return false
    return true
  }

  leavesByExit(cell: Cell): boolean {
    for (let index = 0; index < this.leaving.length; index++) if (this.leaving[index][cell]) return true
    return false
  }

  /** What pins or rides a piece needs one, and what replaces a piece cannot share its cell with a pin or a solid. */
  canHold({ blocker, counts }: Layer, cell: Cell): boolean {
    if (counts[cell] || blocker.place === 'under') return true
    return blocker.place === 'over' || blocker.place === 'carried' ? this.piece[cell] !== EMPTY : !this.fixed[cell]
  }

  setLayers(layer: Layer, cell: Cell, count: number): void {
    const { blocker, counts, memory } = layer
    if (!counts[cell]) for (let index = 0; index < memory.length; index++) memory[index][cell] = 0
    if (blocker.place === 'piece' ? count || counts[cell] : blocker.place === 'solid' && count) this.removePiece(cell)
    if (blocker.place === 'piece' && count) this.pieces[cell] = COLORLESS
    layer.held += (count ? 1 : 0) - (counts[cell] ? 1 : 0)
    counts[cell] = count
    if (!layer.shields) return
    this.mayBeVacant |= this.shape.patches.holding[cell]
    this.fixed[cell] = 0
    for (const other of this.layers) if (other.counts[cell] && other.shields) this.fixed[cell] = 1
  }

  setSpecial(cell: Cell, id: number): void {
    this.specialCount += (id ? 1 : 0) - (this.special[cell] ? 1 : 0)
    this.specialIds[cell] = id
  }

  setPiece(cell: Cell, piece: number): void {
    this.pieces[cell] = piece
    if (piece === EMPTY) this.mayBeVacant |= this.shape.patches.holding[cell]
    else this.mayMatch |= this.shape.patches.reaching[cell]
  }

  removePiece(cell: Cell): void {
    this.pieces[cell] = EMPTY
    this.mayBeVacant |= this.shape.patches.holding[cell]
    if (this.special[cell]) this.setSpecial(cell, 0)
    for (let index = 0; index < this.riding.length; index++) {
      const layer = this.riding[index]
      if (layer.counts[cell]) layer.held--
      layer.counts[cell] = 0
    }
  }

  /** Lets all the pieces upstream of a hole fall as far as it. Returns the cell in which their lane begins. */
  closeUp(hole: Cell, feeder: Int16Array): Cell {
    const { pieces, specialIds, fixed, travelling } = this
    const { holding, reaching } = this.shape.patches
    let { mayMatch } = this
    let rest = hole
    for (let cell = feeder[hole]; !fixed[cell]; cell = feeder[cell]) {
      const piece = pieces[cell]
      if (piece === EMPTY) continue
      pieces[rest] = piece
      specialIds[rest] = specialIds[cell]
      // Not `trade`: with a call in this loop, V8 looks every array up again for each piece.
      for (let index = 0; index < travelling.length; index++) {
        const plane = travelling[index]
        const kept = plane[rest]
        plane[rest] = plane[cell]
        plane[cell] = kept
      }
      mayMatch |= reaching[rest]
      rest = feeder[rest]
    }
    this.mayMatch = mayMatch
    for (; ; rest = feeder[rest]) {
      pieces[rest] = EMPTY
      specialIds[rest] = 0
      this.mayBeVacant |= holding[rest]
      if (fixed[feeder[rest]]) return rest
    }
  }

  /** Trades two cells' pieces, with all that travels with them. Either may be empty. */
  exchange(a: Cell, b: Cell): void {
    const piece = this.piece[a]
    this.setPiece(a, this.piece[b])
    this.setPiece(b, piece)
    trade(this.specialIds, a, b)
    for (let index = 0; index < this.travelling.length; index++) trade(this.travelling[index], a, b)
  }

  /** Moves many pieces at once. */
  rearrange(moves: readonly { from: Cell; to: Cell }[]): void {
    this.mayMatch = this.mayBeVacant = this.shape.patches.all
    for (const plane of [this.pieces, this.specialIds, ...this.travelling]) {
      const values = moves.map(({ from }) => plane[from])
      for (const { from } of moves) plane[from] = 0
      moves.forEach(({ to }, index) => (plane[to] = values[index]))
    }
  }

  contentOf(cell: Cell): Content {
    const layers: Record<string, number> = {}
    for (const { blocker, counts } of this.layers) if (counts[cell]) layers[blocker.name] = counts[cell]
    return { piece: this.piece[cell], special: this.specialAt(cell), layers }
  }

  put(cell: Cell, { piece, special, layers }: Content): void {
    for (const layer of this.layers) this.setLayers(layer, cell, 0)
    for (const layer of this.layers)
      if (layers[layer.blocker.name]) this.setLayers(layer, cell, layers[layer.blocker.name])
    this.setPiece(cell, piece)
    this.setSpecial(cell, this.specialId(special))
  }
}

function trade(plane: Uint8Array, a: Cell, b: Cell): void {
  const kept = plane[a]
  plane[a] = plane[b]
  plane[b] = kept
}
