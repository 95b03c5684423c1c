import type { Coordinates } from '../../core/cell-name.ts'
import type { Silhouette } from './shapes.ts'

/** A cell of a board in the making. Its measures are the same for its mirror image, so what goes by them is symmetric. */
export interface Spot extends Coordinates {
  /** Whole cells from the middle column, and from the middle row. */
  x: number
  y: number
  /** Rows from the bottom. */
  up: number
  /** 1 on the outline, and more further in. */
  depth: number
}

export interface SketchGoal {
  verb: string
  /** Left out, it is the score. */
  subject?: string
  /** Left out, it asks for all that there is. */
  count?: number
}

const MOST_DEPTH = 4

export const stepsBetween = (a: Coordinates, b: Coordinates): number =>
  Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row))

/** A level in the making. */
export class Sketch {
  readonly width: number
  readonly height: number
  readonly keys = new Map<string, string>()
  readonly goals: SketchGoal[] = []
  /** The cells that an idea has put something on. */
  readonly taken = new Set<Spot>()
  /** The names of the patterns in it. */
  readonly patterns: string[] = []
  spots: Spot[]
  private readonly grid: string[][]
  private readonly layers = new Map<string, string[][]>()

  constructor({ rows }: Silhouette) {
    this.width = rows[0].length
    this.height = rows.length
    this.grid = rows.map((row) => [...row.replaceAll('#', '?')])
    this.spots = this.measure()
  }

  at(column: number, row: number): Spot | undefined {
    return this.spots.find((spot) => spot.column === column && spot.row === row)
  }

  /** Takes cells off the board, before anything is put on it. */
  cut(isGone: (spot: Spot) => boolean): void {
    for (const { column, row } of this.spots.filter(isGone)) this.grid[row][column] = '.'
    this.spots = this.measure()
  }

  write(spot: Spot, token: string): void {
    this.grid[spot.row][spot.column] = token
    this.taken.add(spot)
  }

  lay(spot: Spot, blocker: string, count: number): void {
    const layer = this.layers.get(blocker) ?? this.grid.map((row) => row.map(() => '.'))
    layer[spot.row][spot.column] = String(count)
    this.layers.set(blocker, layer)
    this.taken.add(spot)
  }

  /** Adds an item to a key that is a list. */
  list(key: string, item: string): void {
    const before = this.keys.get(key)
    this.keys.set(key, before && before !== 'no' ? `${before}, ${item}` : item)
  }

  /** The grid and the layers, as a file has them. */
  get tables(): string {
    const table = (rows: string[][]): string => {
      const width = Math.max(...rows.flat().map(({ length }) => length))
      return rows
        .map(
          (row) =>
            `${row
              .map((cell) => cell.padEnd(width))
              .join(' ')
              .trimEnd()}\n`,
        )
        .join('')
    }
    return [table(this.grid), ...[...this.layers].map(([name, rows]) => `[${name}]\n${table(rows)}`)].join('\n')
  }

  private measure(): Spot[] {
    const { grid, width, height } = this
    const isInside = (column: number, row: number): boolean => (grid[row]?.[column] ?? '.') !== '.'
    const depthOf = (column: number, row: number, most = MOST_DEPTH): number => {
      if (most === 0 || !isInside(column, row)) return 0
      const beside = [-1, 1].flatMap((step) => [
        depthOf(column + step, row, most - 1),
        depthOf(column, row + step, most - 1),
      ])
      return 1 + Math.min(...beside)
    }
    const fromMiddle = (index: number, length: number): number => Math.floor(Math.abs(index - (length - 1) / 2))
    return grid.flatMap((cells, row) =>
      cells.flatMap((cell, column) => {
        const measures = { x: fromMiddle(column, width), y: fromMiddle(row, height), up: height - 1 - row }
        return cell === '?' ? { column, row, ...measures, depth: depthOf(column, row) } : []
      }),
    )
  }
}
