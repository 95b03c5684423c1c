import { shuffleIn, type CatalogProp } from '../../core/catalog.ts'
import type { Random } from '../../core/random.ts'
import { writeMove, type Move } from '../rules/move.ts'
import type { GridGame } from '../rules/game.ts'
import { Judge } from './judge.ts'

function usesOf({ board, level, props: held }: GridGame, isWanted: (prop: CatalogProp) => boolean): Move[] {
  const uses: Move[] = []
  for (const { name, cells } of level.catalog.props.filter((prop) => held[prop.name] > 0 && isWanted(prop))) {
    if (cells === 0) uses.push({ name, cells: [] })
    if (cells === 1) for (const cell of board.cells) uses.push({ name, cells: [cell] })
    if (cells === 2) {
      for (const cell of board.cells)
        for (const other of board.neighborsOf(cell)) uses.push({ name, cells: [cell, other] })
    }
  }
  return uses
}

function bestOf(game: GridGame, moves: Move[], random: Random): { move: string; helps: boolean } | undefined {
  if (moves.length === 0) return undefined
  const judge = new Judge(game, random)
  const best = judge.bestUse(game, moves)
  return best && { move: writeMove(best.move, game.board), helps: best.outlook > judge.outlookOf(game) }
}

/** The props to try, in order, when no move is legal: extra moves, a shuffle, or else the best of the others. */
export function* rescues(game: GridGame, random: Random): Generator<string> {
  const need = game.movesLeft === 0 ? 'out-of-moves' : 'dead-end'
  const shuffle = shuffleIn(game.level.catalog)
  if (shuffle && need === 'dead-end') yield shuffle.name
  const uses = usesOf(game, (prop) => prop.rescues === need)
  const best = bestOf(game, uses, random)
  if (best) yield best.move
}

/** The use of a hammer or the like that does most for the goals, if any does some good. */
export function bestProp(game: GridGame, random: Random): string | undefined {
  const uses = usesOf(
    game,
    ({ cells, outcomes = [] }) => cells > 0 || outcomes.some(({ effect }) => effect !== 'adds-moves'),
  )
  const best = bestOf(game, uses, random)
  return best?.helps ? best.move : undefined
}
