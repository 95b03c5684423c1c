import type { Cell } from '../../../core/mechanic.ts'
import { Fault } from '../../../core/problems.ts'
import { EMPTY } from '../../rules/cell.ts'
import type { Layer } from '../../rules/layer.ts'
import { AREAS } from '../areas.ts'
import { byLot, placeOf, reaching, readWords } from '../places.ts'
import type { Scope } from '../scope.ts'
import { changing, type Verb } from './action.ts'

/** The layer of a blocker that does not travel with a piece. */
function fixtureOf({ layer }: Scope): Layer | undefined {
  return layer && layer.blocker.place !== 'piece' && layer.blocker.place !== 'carried' ? layer : undefined
}

function canGoTo(scope: Scope, cell: Cell): boolean {
  const { board } = scope
  const place = fixtureOf(scope)?.blocker.place
  if (cell === scope.cell || scope.isAt(cell)) return false
  if (place === 'under') return true
  if (place === 'over') return board.isPlain(cell)
  return !board.fixed[cell] && (place === 'solid' || (!board.fixed[scope.cell] && board.piece[scope.cell] !== EMPTY))
}

function carry({ board }: Scope, layer: Layer, from: Cell, to: Cell): void {
  const count = layer.counts[from]
  board.setLayers(layer, from, 0)
  if (layer.blocker.place === 'solid') board.exchange(from, to)
  board.setLayers(layer, to, count)
  for (const memory of layer.memory) memory[to] = memory[from]
}

/** `move`, `move above`, `move to a piece in the row`: it trades places with one cell's piece, by lot. */
export const move: Verb = (phrase, compiler) => {
  const { type, size } = compiler.head
  if (size) throw new Fault(phrase.token, 'a blocker over several cells cannot move; remove this, or its size')
  if (compiler.isTogether)
    throw new Fault(phrase.token, 'each one moves by itself; give "move" a line without "once" or "spread"')
  const words = readWords(phrase, compiler)
  compiler.uses.add('here')
  const place = placeOf([byLot(1), ...(words.length > 0 ? words : [reaching(AREAS.beside)])], compiler, canGoTo)
  return changing(place, (scope) => {
    const { set, board, turn, cell: from } = scope
    if (set.size === 0 || (type !== 'prop' && !scope.isAt(from))) return
    const to = (scope.cell = set.cells[0])
    const fixture = fixtureOf(scope)
    if (fixture) carry(scope, fixture, from, to)
    else board.exchange(from, to)
    turn.touch(to, { from })
    turn.touch(from, !fixture || fixture.blocker.place === 'solid' ? { from: to } : undefined)
  })
}
