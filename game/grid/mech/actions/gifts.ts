// What can be put in a cell.
import type { Cell } from '../../../core/mechanic.ts'
import { Fault } from '../../../core/problems.ts'
import { blockFrom } from '../../rules/blocks.ts'
import type { Board } from '../../rules/board.ts'
import { COLORLESS, EMPTY, isColor } from '../../rules/cell.ts'
import type { Compiler } from '../compiler.ts'
import { colorAtHand, type Test } from '../filters.ts'
import type { Phrase } from '../phrase.ts'
import type { Scope } from '../scope.ts'
import type { BlockerThing } from '../things.ts'

export interface Gift {
  isColor: boolean
  fits: Test
  put(scope: Scope, cell: Cell): void
}

const isVacant = (board: Board, cell: Cell): boolean => board.piece[cell] === EMPTY && !board.fixed[cell]

function sent(scope: Scope, cell: Cell): void {
  const { turn, isTogether } = scope
  if (!turn.game.steps) return turn.touch(cell)
  const source = isTogether ? scope.board.neighborsOf(cell).find((other) => scope.isAt(other)) : scope.cell
  turn.touch(cell, source && source !== cell ? { source } : undefined)
}

function color(kindFor: (scope: Scope, cell: Cell) => number): Gift {
  return {
    isColor: true,
    fits: ({ board }, cell) => !board.fixed[cell] && (isColor(board.piece[cell]) || board.piece[cell] === EMPTY),
    put(scope, cell) {
      scope.board.setPiece(cell, kindFor(scope, cell))
      sent(scope, cell)
    },
  }
}

const COLORS: Readonly<Record<string, Gift>> = {
  'same-color': color(colorAtHand),
  'next-color': color(({ board, turn }, cell) => {
    const { bag } = turn.game.level
    return bag.find((kind) => kind > board.piece[cell]) ?? bag[0]
  }),
  'random-color': color(({ board, turn }, cell) => {
    const { bag } = turn.game.level
    const others = bag.filter((kind) => kind !== board.piece[cell])
    return turn.game.random.pick(others.length > 0 ? others : bag)
  }),
}

function special(choicesIn: (scope: Scope) => readonly string[]): Gift {
  return {
    isColor: false,
    fits: ({ board }, cell) => board.isPlain(cell) || isVacant(board, cell),
    put(scope, cell) {
      const { board, turn } = scope
      const id = board.specialId(turn.game.random.pick(choicesIn(scope)))
      board.setSpecial(cell, id)
      if (board.specials[id - 1].colorless) board.setPiece(cell, COLORLESS)
      else board.setPiece(cell, board.piece[cell] || scope.kind || turn.game.random.pick(turn.game.level.bag))
      // As much as its blast may come to.
      scope.spend(board.cells.length)
      sent(scope, cell)
    },
  }
}

const randomSpecial = special(({ turn, board }) => {
  const { makeable } = turn.game.level
  return (makeable.length > 0 ? makeable : board.specials.filter(({ isStandard }) => isStandard)).map(
    ({ name }) => name,
  )
})

export function blockerGift({ name, place, isBig }: BlockerThing, layers: number): Gift {
  const hasRoom: Test = ({ board }, cell) => {
    if (place === 'under') return board.shape.isFloor(cell) && !board.layersAt(name, cell)
    return board.isPlain(cell) || ((place === 'solid' || place === 'piece') && isVacant(board, cell))
  }
  const blockIn = ({ board, turn }: Scope, cell: Cell): Cell[] => blockFrom(board, turn.layerOf(name).blocker, cell)
  const fitsWhole: Test = (scope, cell) => {
    const block = blockIn(scope, cell)
    scope.spend(block.length)
    return block.every((part) => hasRoom(scope, part))
  }
  return {
    isColor: false,
    fits: isBig ? fitsWhole : hasRoom,
    put(scope, cell) {
      for (const part of blockIn(scope, cell)) {
        scope.turn.setLayers(name, part, layers)
        sent(scope, part)
      }
    },
  }
}

/** The mechanic itself, to spread. */
export function ownGift(compiler: Compiler): Gift {
  const { name } = compiler.head
  const thing = compiler.things.get(name)
  compiler.note('puts', name)
  return thing?.type === 'blocker' ? blockerGift(thing, 1) : special(() => [name])
}

function readOne(phrase: Phrase, compiler: Compiler): Gift {
  const thing = compiler.takeThing(phrase, 'kind', 'special', 'blocker')
  for (const name of !thing ? [] : thing.type === 'special' ? thing.members : [thing.name]) compiler.note('puts', name)
  if (thing?.type === 'kind') return color(() => thing.kind)
  if (thing?.type === 'special') return special(() => thing.members)
  if (thing) {
    const { token } = phrase
    const layers = phrase.take('with') ? phrase.takeNumber(thing.maxLayers) : 1
    if (!layers) throw new Fault(token, `say how many layers, as in "${thing.name} with 2 layers"`)
    phrase.take('layer')
    return blockerGift(thing, layers)
  }
  const word = phrase.take(...Object.keys(COLORS), 'random-special', 'special')
  if (word?.endsWith('special')) {
    for (const name of compiler.standardSpecials) compiler.note('puts', name)
    return randomSpecial
  }
  if (word) return COLORS[word]
  if (phrase.take('a', 'an', 'the')) return readOne(phrase, compiler)
  const known = [...compiler.namesOf('kind', 'special', 'blocker'), ...Object.keys(COLORS), 'random-special']
  const advice = 'name a piece, a special or a blocker, or write "random special", "random color" or "next color"'
  throw phrase.unknown('a thing that a cell can hold', known, advice)
}

/** `bomb`, `crate with 2 layers`, `next color`; or one by lot of `bomb or line`. */
export function readGift(phrase: Phrase, compiler: Compiler): Gift {
  const choices = [readOne(phrase, compiler)]
  while (phrase.take('or')) choices.push(readOne(phrase, compiler))
  if (choices.length === 1) return choices[0]
  const fitting = (scope: Scope, cell: Cell): Gift[] => {
    scope.spend(choices.length)
    return choices.filter(({ fits }) => fits(scope, cell))
  }
  return {
    isColor: choices.every(({ isColor }) => isColor),
    fits: (scope, cell) => fitting(scope, cell).length > 0,
    put: (scope, cell) => scope.turn.game.random.pick(fitting(scope, cell)).put(scope, cell),
  }
}
