import type { Cell } from '../../../core/mechanic.ts'
import { Fault } from '../../../core/problems.ts'
import { blockAt } from '../../rules/blocks.ts'
import { COLORLESS } from '../../rules/cell.ts'
import { AREAS } from '../areas.ts'
import type { Compiler } from '../compiler.ts'
import type { Filter } from '../filters.ts'
import type { Phrase } from '../phrase.ts'
import { byLot, MAX_CELLS, placeOf, reaching, readWords, type Word } from '../places.ts'
import type { Scope } from '../scope.ts'
import { changing, type Action, type Verb } from './action.ts'
import { ownGift, readGift, type Gift } from './gifts.ts'

function putAll(gift: Gift): (scope: Scope) => void {
  return (scope) => {
    const { set } = scope
    // One that has been put may be in the next one's way.
    for (let index = 0; index < set.size && !scope.isSpent; index++) {
      if (gift.fits(scope, set.cells[index])) gift.put(scope, set.cells[index])
    }
  }
}

function putting(gift: Gift, words: readonly Word[], compiler: Compiler): Action {
  return changing(placeOf(words, compiler, gift.fits), putAll(gift))
}

/** `put jelly around`, `put 2 growth beside`, `put bomb on the best piece`. */
export const put: Verb = (phrase, compiler) => {
  const count = phrase.takeNumber(MAX_CELLS)
  const gift = readGift(phrase, compiler)
  const words = readWords(phrase, compiler)
  // "Put a bomb" is here, and "put 3 bombs" anywhere.
  const isCounted = count && (count > 1 || words.length > 0)
  return putting(gift, isCounted ? [byLot(count), ...words] : words, compiler)
}

/** Alone, one more of itself appears beside it. */
export const spread: Verb = (phrase, compiler) => {
  if (compiler.head.type === 'prop')
    throw new Fault(phrase.token, 'a prop is not on the board, so it cannot spread; write "put" and a blocker')
  const words = readWords(phrase, compiler)
  return putting(ownGift(compiler), words.length > 0 ? words : [byLot(1), reaching(AREAS.beside)], compiler)
}

/** Takes a thing out of a cell, uncounted, to make room for what it turns into. */
function withdraw({ board, turn }: Scope, thing: Filter['things'][number], cell: Cell): void {
  const layer = board.layerOf(thing.name)
  if (layer?.counts[cell]) for (const part of blockAt(board, layer, cell)) turn.setLayers(thing.name, part, 0)
  if (thing.type !== 'special' || board.fixed[cell] || !thing.members.includes(board.specialAt(cell) ?? '')) return
  if (board.piece[cell] === COLORLESS) board.removePiece(cell)
  board.setSpecial(cell, 0)
  turn.touch(cell)
}

function turning(words: readonly Word[], phrase: Phrase, compiler: Compiler): Action {
  const gift = readGift(phrase, compiler)
  phrase.finish('turn a piece beside into bomb')
  const place = placeOf(words, compiler)
  const own = compiler.things.get(compiler.head.name)
  const named = place.isHere && (own?.type === 'blocker' || own?.type === 'special') ? [own] : place.things
  // A new colour leaves what lies on or under the piece as it is.
  const replaced = named.filter((thing) =>
    gift.isColor
      ? thing.type === 'blocker' && (thing.place === 'solid' || thing.place === 'piece')
      : thing.type !== 'kind',
  )
  if (replaced.length === 0) return putting(gift, words, compiler)
  for (const { name } of replaced) compiler.note('takes', name)
  const fill = putAll(gift)
  return changing(place, (scope) => {
    const { set } = scope
    for (let index = 0; index < set.size; index++)
      for (const thing of replaced) withdraw(scope, thing, set.cells[index])
    fill(scope)
  })
}

/** `turn into bomb`, `turn every crate beside into jelly`. */
export const turnInto: Verb = (phrase, compiler) => {
  const { before, after } = phrase.cutAt('into')
  if (!after) throw new Fault(phrase.token, '"turn" needs "into", as in "turn a piece beside into bomb"')
  return turning(readWords(before, compiler), after, compiler)
}

export const become: Verb = (phrase, compiler) => turning([], phrase, compiler)
