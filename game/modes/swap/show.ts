import type { Cell } from '../../core/mechanic.ts'
import type { Board } from '../../grid/rules/board.ts'
import { isColor } from '../../grid/rules/cell.ts'
import type { Onlooker } from '../../grid/rules/grid-move.ts'
import { Group } from '../../grid/rules/group.ts'
import { findSwaps, isCombo } from './swaps.ts'

/** Shows an onlooker each legal swap, and the runs and squares that it makes at once. It allocates nothing. */
export class SwapShow {
  private readonly pairs: Int16Array
  private readonly group: Group
  private readonly swap: [Cell, Cell] = [0, 0]

  constructor(
    private readonly board: Board,
    private readonly squares: boolean,
  ) {
    this.pairs = new Int16Array(4 * board.cells.length)
    this.group = new Group(board)
  }

  show(onlooker: Onlooker): void {
    const { board, pairs, swap } = this
    for (let index = 2 * findSwaps(board, this.squares, pairs) - 2; index >= 0; index -= 2) {
      const a = (swap[0] = pairs[index])
      const b = (swap[1] = pairs[index + 1])
      if (isCombo(board, a, b)) {
        if (board.special[a]) onlooker.seeBlast(a, b)
        else onlooker.seeBlast(b, a)
      } else if (onlooker.notices()) {
        board.exchange(a, b)
        if (this.gather(a)) onlooker.seeMatch(this.group)
        if (this.gather(b)) onlooker.seeMatch(this.group)
        board.exchange(a, b)
      } else continue
      onlooker.weigh(swap)
    }
  }

  /** Fills the group with the match through a cell. Returns whether there is one. */
  private gather(cell: Cell): boolean {
    const { group } = this
    const { piece, shape } = this.board
    if (!isColor(piece[cell])) return false
    group.begin(piece[cell])
    const across = this.addRun(cell, 1)
    const down = this.addRun(cell, shape.stride)
    group.longestRun = Math.max(across, down)
    group.horizontal = across >= down
    group.crossing = across > 0 && down > 0
    group.square = this.squares && (this.addSquare(cell, -shape.stride) || this.addSquare(cell, shape.stride))
    return group.size > 0
  }

  /** Returns its length, or 0 where there is none. */
  private addRun(cell: Cell, step: number): number {
    const { piece } = this.board
    let first = cell
    let length = 1
    for (; piece[first - step] === piece[cell]; length++) first -= step
    while (piece[first + length * step] === piece[cell]) length++
    if (length < 3) return 0
    for (let index = 0; index < length; index++) this.group.add(first + index * step)
    return length
  }

  private addSquare(cell: Cell, step: number): boolean {
    const { group } = this
    const { piece } = this.board
    for (let side = -1; side <= 1 && piece[cell + step] === group.kind; side += 2) {
      if (piece[cell + side] !== group.kind || piece[cell + step + side] !== group.kind) continue
      group.add(cell)
      group.add(cell + side)
      group.add(cell + step)
      group.add(cell + step + side)
      return true
    }
    return false
  }
}
