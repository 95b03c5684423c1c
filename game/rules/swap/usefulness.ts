import { KIND_NAMES } from './board.ts'
import type { SwapGame } from './swap-game.ts'
import type { Cell } from './mechanic.ts'
import { NOWHERE } from './shape.ts'

const WORTH = { wantedBlocker: 100, underIngredient: 60, blocker: 20, wantedKind: 10, special: 3, piece: 1 }
/** A countdown is worth more the nearer it is to losing the level. */
const URGENCY = 400

function worthOf(game: SwapGame, cell: Cell): number {
  const { board } = game
  const kind = board.kindAt(cell)
  let worth = board.special[cell] ? WORTH.special : board.piece[cell] ? WORTH.piece : 0
  if (kind && game.stillNeeds(KIND_NAMES[kind - 1]) > 0) worth += WORTH.wantedKind
  for (const { blocker, counts } of board.layers) {
    if (blocker.place === 'piece') {
      if (counts[cell] && !board.fixed[cell]) return 0
      if (counts[game.level.flow.feeder[cell]]) worth += WORTH.underIngredient
    } else if (counts[cell]) {
      worth += game.stillNeeds(blocker.name) > 0 ? WORTH.wantedBlocker : WORTH.blocker
      if (blocker.place === 'carried') worth += Math.floor(URGENCY / counts[cell])
    }
  }
  return worth
}

/** Where a hit does most for the goals, among the cells that do not bear `stamp`. Ties are drawn by lot. */
export function mostUsefulCell(game: SwapGame, stamps: Int32Array, stamp: number): Cell {
  let best = NOWHERE
  let bestWorth = 1
  let ties = 0
  game.noteNeeds()
  for (const cell of game.board.cells) {
    const worth = stamps[cell] === stamp ? 0 : worthOf(game, cell)
    if (worth < bestWorth) continue
    ties = worth > bestWorth ? 1 : ties + 1
    bestWorth = worth
    if (game.random.below(ties) === 0) best = cell
  }
  return best
}
