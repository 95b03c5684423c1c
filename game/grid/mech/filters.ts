// The words of a place that keep some cells and drop the others.
import type { Cell } from '../../core/mechanic.ts'
import type { Board } from '../rules/board.ts'
import { EMPTY } from '../rules/cell.ts'
import type { Compiler } from './compiler.ts'
import type { Phrase } from './phrase.ts'
import type { Scope } from './scope.ts'
import type { BlockerThing, KindThing, SpecialThing } from './things.ts'

export type Test = (scope: Scope, cell: Cell) => boolean

export interface Filter {
  test: Test
  /** The things that it names. */
  things: (KindThing | SpecialThing | BlockerThing)[]
}

const kindCounts = new Int32Array(9)

/** The colour at hand or, with none, the commonest on the board. */
export function colorAtHand(scope: Scope): number {
  if (scope.kind) return scope.kind
  const { board } = scope
  kindCounts.fill(0)
  for (const cell of board.cells) kindCounts[board.kindAt(cell)]++
  scope.spend(board.cells.length)
  let commonest = 1
  for (let kind = 2; kind < kindCounts.length; kind++) if (kindCounts[kind] > kindCounts[commonest]) commonest = kind
  return (scope.kind = commonest)
}

function isLastToward(board: Board, cell: Cell, rows: number): boolean {
  for (let row = board.rowOf(cell) + rows; row >= 0 && row < board.height; row += rows) {
    if (board.shape.isFloor(board.cellAt(board.columnOf(cell), row))) return false
  }
  return true
}

export const TESTS: Readonly<Record<string, Test>> = {
  cell: () => true,
  piece: ({ board }, cell) => board.isPlain(cell),
  special: ({ board }, cell) => board.special[cell] > 0,
  blocker: ({ board }, cell) => board.layers.some(({ counts }) => counts[cell]),
  empty: ({ board }, cell) => board.piece[cell] === EMPTY && !board.fixed[cell],
  'same-color': (scope, cell) => scope.board.kindAt(cell) === colorAtHand(scope),
  'other-color': (scope, cell) => scope.board.kindAt(cell) > 0 && scope.board.kindAt(cell) !== colorAtHand(scope),
  top: ({ board }, cell) => isLastToward(board, cell, -1),
  bottom: ({ board }, cell) => isLastToward(board, cell, 1),
  edge: ({ board }, cell) => board.neighborsOf(cell).length < 4,
  exit: ({ turn }, cell) => turn.game.level.exits.includes(cell),
}

function testFor(thing: Filter['things'][number]): Test {
  if (thing.type === 'kind') return ({ board }, cell) => board.kindAt(cell) === thing.kind
  if (thing.type === 'special') return ({ board }, cell) => thing.members.includes(board.specialAt(cell) ?? '')
  return ({ board }, cell) => board.layersAt(thing.name, cell) > 0
}

function takeOne(phrase: Phrase, compiler: Compiler): Filter | undefined {
  const thing = compiler.takeThing(phrase, 'kind', 'special', 'blocker')
  if (thing) return { test: testFor(thing), things: [thing] }
  const word = phrase.take(...Object.keys(TESTS))
  if (word) compiler.uses.add(word)
  // The top row is the top, and not the row through it, although the two differ only on an uneven board.
  if (word === 'top' || word === 'bottom') phrase.take('row', 'edge')
  return word ? { test: TESTS[word], things: [] } : undefined
}

/** `star`, `star or heart`, `without jelly`. */
export function takeFilter(phrase: Phrase, compiler: Compiler): Filter | undefined {
  const demanded = (): Filter => {
    const filter = takeOne(phrase, compiler)
    if (filter) return filter
    const known = [...compiler.namesOf('kind', 'special', 'blocker'), ...Object.keys(TESTS)]
    throw phrase.unknown('a thing on the board', known, 'name a piece, a special or a blocker')
  }
  const first = takeOne(phrase, compiler)
  const isWithout = !first && phrase.take('without', 'not')
  if (!first && !isWithout) return undefined
  const choices = [first ?? demanded()]
  while (phrase.take('or')) choices.push(demanded())
  const anyOf: Test = (scope, cell) => {
    scope.spend(choices.length)
    return choices.some(({ test }) => test(scope, cell))
  }
  const test = choices.length > 1 ? anyOf : choices[0].test
  if (isWithout) return { test: (scope, cell) => !test(scope, cell), things: [] }
  return { test, things: choices.flatMap(({ things }) => things) }
}
