import { Fault } from '../../core/problems.ts'
import { MAX_SCORE } from '../../core/text/values.ts'
import { ANY_MATCH_BESIDE, ANY_MATCH_ON, BLAST, matchBeside, matchesReaching, matchOn } from '../rules/causes.ts'
import { NOWHERE } from '../rules/cell.ts'
import type { Compiler } from './compiler.ts'
import { MAX_LAYERS } from './naming.ts'
import type { Phrase } from './phrase.ts'
import { MAX_CELLS, placeOf, readWords, withHere } from './places.ts'
import type { Scope } from './scope.ts'

export type Condition = (scope: Scope) => boolean

const MAX_ODDS = 1000

/** `blast`, `match` or a piece's name, perhaps with `on` or `beside`; or `nothing`. Returns its bits. */
function readCause(phrase: Phrase, compiler: Compiler): number {
  const piece = compiler.takeThing(phrase, 'kind')
  if (!piece) phrase.take('a')
  const word = piece ? (phrase.take('match') ?? 'match') : phrase.take('match', 'blast', 'nothing')
  if (!word) {
    const known = ['match', 'blast', 'nothing', ...compiler.namesOf('kind')]
    throw phrase.unknown('a cause of damage', known, 'write match, blast, nothing, or the name of a piece')
  }
  const { token } = phrase
  const side = word === 'match' && phrase.take('on', 'beside')
  if (side) phrase.take('it')
  phrase.finish('match beside')
  if (word !== 'match') return word === 'blast' ? BLAST : 0
  const usual = matchesReaching(compiler.head.place ?? 'solid')
  if (side === 'on' && usual === ANY_MATCH_BESIDE)
    throw new Fault(token, 'no match is ever made on this blocker; write "beside"')
  const sides = side === 'on' ? ANY_MATCH_ON : side ? ANY_MATCH_BESIDE : usual
  return piece ? sides & (matchOn(piece.kind) | matchBeside(piece.kind)) : sides
}

export function readCauses(phrase: Phrase, compiler: Compiler): number {
  const { before, after } = phrase.cutAt('or', 'and')
  return readCause(before, compiler) | (after ? readCauses(after, compiler) : 0)
}

/** `1 in 3`, `1 time in 3`, `25%` or `25% chance`. */
export function takeChance(phrase: Phrase): Condition | undefined {
  return phrase.attempt(() => {
    if (!/^\S+ (%|(times? )?in \S+$)/.test(phrase.rest.join(' '))) return undefined
    const times = phrase.takeNumber(MAX_ODDS)
    phrase.take('time')
    const outOf = phrase.take('%') ? 100 : phrase.take('in') && phrase.takeNumber(MAX_ODDS)
    if (!times || !outOf) return undefined
    phrase.take('chance')
    phrase.finish('1 in 3')
    return ({ turn, isTrial }) => isTrial || turn.random(outOf) < times
  })
}

/** `every 3 moves`. Each blocker counts the times that it has come this far in the line. */
export function readEvery(phrase: Phrase, compiler: Compiler): Condition {
  const { token } = phrase
  compiler.demand(token, 'every', 'blocker')
  const period = phrase.take('other') ? 2 : phrase.takeNumber(MAX_LAYERS)
  if (!period) throw phrase.unknown('a number', [], 'write it as in "every 3 moves"')
  phrase.take('move', 'hit', 'time', 'turn')
  phrase.finish('every 3 moves')
  const slot = compiler.allotMemory(token)
  return ({ layer, cell, isTogether }) => {
    if (!layer) return false
    // The margin's cell keeps the count of all of them together.
    const own = isTogether ? NOWHERE : cell
    return (layer.memory[slot][own] = (layer.memory[slot][own] + 1) % period) === 0
  }
}

type Comparison = (actual: number, written: number) => boolean

const atLeast: Comparison = (actual, written) => actual >= written
const exactly: Comparison = (actual, written) => actual === written

function takeComparison(phrase: Phrase): Comparison | undefined {
  const word = phrase.take('or-more', 'or-fewer', 'or-less')
  return word && (word === 'or-more' ? atLeast : (actual, written) => actual <= written)
}

/** `2 layers left`, `5 or fewer moves left`, `10 cookie collected`, `5000 points`. */
function takeTally(phrase: Phrase, compiler: Compiler): Condition | undefined {
  const { token } = phrase
  const number = phrase.takeNumber(MAX_SCORE)
  if (!number) return undefined
  const early = takeComparison(phrase)
  const { before, after } = phrase.cutAt('collected')
  if (after) {
    after.finish('10 cookie collected')
    const { token: place } = before
    const subject = compiler.readSubject(before, false)
    compiler.counted.set(subject, place)
    return ({ turn }) => (early ?? atLeast)(turn.game.collected(subject), number)
  }
  const unit = phrase.take('layer', 'move', 'point')
  if (!unit) return undefined
  const compare = early ?? takeComparison(phrase) ?? (unit === 'point' ? atLeast : exactly)
  phrase.take('left')
  phrase.finish('2 or fewer layers left')
  if (unit === 'point') return ({ turn }) => compare(turn.game.score, number)
  if (unit === 'move') return ({ turn }) => compare(turn.game.movesLeft, number)
  compiler.demand(token, 'layers', 'blocker')
  return ({ layer, cell }) => compare(layer?.counts[cell] ?? 0, number)
}

function takeHit(phrase: Phrase, compiler: Compiler): Condition | undefined {
  const { token } = phrase
  const word = phrase.take('hit', 'any-hit', 'hit-by', 'by')
  if (!word) return undefined
  if (word.endsWith('by')) {
    compiler.demand(token, 'by', 'blocker', 'when-hit', 'when-gone')
    const causes = readCauses(phrase, compiler)
    return ({ cause }) => (cause & causes) !== 0
  }
  compiler.demand(token, 'hit', 'blocker', 'each-move', 'when-gone')
  phrase.finish('unless hit')
  if (compiler.trigger === 'when-gone') return ({ cause }) => cause !== 0
  if (word === 'any-hit' || compiler.isTogether) return ({ turn, actor }) => turn.hasDamaged(actor.name)
  compiler.rememberHits(token)
  return ({ wasHit }) => wasHit
}

/** `under grass`, `at the top`, `3 star beside`: whether there are so many such cells, or any. */
function readPresence(phrase: Phrase, compiler: Compiler): Condition {
  if (phrase.isDone) throw phrase.unknown('a condition', [], 'write one as in "if hit" or "if star beside"')
  const number = phrase.takeNumber(MAX_CELLS) ?? 1
  const compare = takeComparison(phrase) ?? atLeast
  const edge = (['top', 'bottom'] as const).find((word) => phrase.rest.includes(word))
  const words = readWords(phrase, compiler)
  const isAboutItself = words.every(({ role }) => role === 'filter')
  const place = placeOf(isAboutItself ? withHere(words) : words, compiler)
  if (isAboutItself) {
    compiler.destination ??= edge
    for (const { type, name } of place.things) if (type === 'blocker') compiler.waitsOn.add(name)
  }
  return (scope) => {
    place.select(scope)
    return compare(scope.set.size, number)
  }
}

function readOne(phrase: Phrase, compiler: Compiler): Condition {
  const isDenied = phrase.take('no', 'not') !== undefined
  const holds =
    takeHit(phrase, compiler) ??
    takeChance(phrase) ??
    phrase.attempt(() => takeTally(phrase, compiler)) ??
    readPresence(phrase, compiler)
  return isDenied ? (scope) => !holds(scope) : holds
}

/** What follows `if` or `unless`: conditions joined by `and`. */
export function readCondition(word: string, phrase: Phrase, compiler: Compiler): Condition {
  const { before, after } = phrase.cutAt('and')
  const first = readOne(before, compiler)
  const others = after && readCondition('if', after, compiler)
  const holds: Condition = others ? (scope) => first(scope) && others(scope) : first
  return word === 'unless' ? (scope) => !holds(scope) : holds
}
