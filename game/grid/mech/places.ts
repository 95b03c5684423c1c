// A place is read from right to left: in "a piece beside every lock", the locks, the cells beside those, the plain
// pieces among them, and one of these by lot.
import { Fault } from '../../core/problems.ts'
import { FLOOR, NOWHERE } from '../rules/cell.ts'
import { AREAS, drawn, RAYS, type Area } from './areas.ts'
import type { Compiler } from './compiler.ts'
import { colorAtHand, takeFilter, TESTS, type Filter, type Test } from './filters.ts'
import type { Phrase } from './phrase.ts'
import type { Scope } from './scope.ts'

/** Changes the scope's set. */
type Sift = (scope: Scope) => void

export interface Word {
  role: 'start' | 'area' | 'filter' | 'count'
  sift: Sift
  things?: Filter['things']
}

export interface Place {
  /** Leaves its cells in the scope's set. */
  select: Sift
  /** What it is a place of: the things named before any area, as `lock` in "every lock beside". */
  things: Filter['things']
  isHere: boolean
}

export const MAX_CELLS = 4096
const ALL = ['every', 'all', 'each']
const FILLERS = [...ALL, ...'on onto in at to of from under over the its this any random'.split(' ')]

const here: Word = { role: 'start', sift: (scope) => scope.loadHere() }
const wholeBoard: Word = { role: 'start', sift: ({ set }) => set.loadAll() }
const STARTS: Readonly<Record<string, Word>> = {
  here,
  it: here,
  itself: here,
  board: wholeBoard,
  anywhere: wholeBoard,
  everywhere: wholeBoard,
  match: { role: 'start', sift: ({ set, match }) => set.load(match) },
  target: { role: 'start', sift: ({ set, target }) => set.load([target]) },
}

const onlyFloor: Word = { role: 'filter', sift: ({ set, board }) => set.keepWhere(board.shape.ground, FLOOR) }
const sameColor: Word = { role: 'filter', sift: (scope) => scope.set.keepWhere(scope.board.piece, colorAtHand(scope)) }

/** A drawing with several `@` lies once over the whole of a big blocker. */
export function reaching(area: Area, fromFirst = false): Word {
  const sift: Sift = (scope) => {
    const { set, board } = scope
    const count = fromFirst ? Math.min(1, set.size) : set.size
    const sources = set.begin()
    for (let index = 0; index < count && !scope.isSpent; index++) scope.spend(area(board, sources[index], set))
    set.end(count <= 1)
    if (count > 1) scope.spend(board.cells.length)
  }
  return { role: 'area', sift }
}

export function keeping(test: Test, things?: Filter['things']): Word {
  return { role: 'filter', sift: (scope) => scope.set.keep(test, scope), things }
}

export function byLot(count: number): Word {
  const sift: Sift = ({ set, turn, isTrial }) => {
    if (isTrial) return
    const kept = Math.min(count, set.size)
    for (let index = 0; index < kept; index++) set.bringForward(index + turn.random(set.size - index), index)
    set.size = kept
  }
  return { role: 'count', sift }
}

function mostUseful(count: number): Word {
  const sift: Sift = (scope) => {
    const { set, turn, isTrial, phase } = scope
    if (isTrial) return
    const all = set.size
    let left = all
    // The chosen ones gather at the end, out of the next search's way.
    while (all - left < count && !scope.isSpent) {
      scope.spend(left)
      const best = turn.clearing.bestOf(set.cells, left, phase !== 'idle')
      if (best === NOWHERE) break
      set.bringForward(set.cells.indexOf(best), --left)
    }
    set.cells.copyWithin(0, left, all)
    set.size = all - left
  }
  return { role: 'count', sift }
}

function takeDrawing(phrase: Phrase, compiler: Compiler): Word | undefined {
  const { token } = phrase
  const { drawings } = compiler.head
  const name = phrase.take(...drawings.keys(), ...(compiler.things.has('blast') ? [] : ['blast']))
  if (!name) return undefined
  const drawing = drawings.get(name)
  if (!drawing)
    throw new Fault(token, 'there is no [blast] in this file; draw one below the keys, with 1 for each cell round an @')
  if (!drawing.hasMiddle) throw new Fault(drawing.name, `[${name}] has no middle; write @ where the mechanic stands`)
  compiler.uses.add(`[${name}]`)
  return reaching(drawn(drawing.cells), drawing.marks > 1)
}

/** `isAll` is whether a word such as "every" stands before it, which makes a direction go all the way. */
function takeWord(phrase: Phrase, compiler: Compiler, isAll: boolean): Word | undefined {
  const { token } = phrase
  const drawing = takeDrawing(phrase, compiler)
  if (drawing) return drawing
  const filter = takeFilter(phrase, compiler)
  if (filter) return filter.test === TESTS['same-color'] ? sameColor : keeping(filter.test, filter.things)
  const line = phrase.take('column-above', 'column-below', 'row-left', 'row-right')
  if (line) return reaching(RAYS[line.split('-')[1]])
  const area = phrase.take(...Object.keys(AREAS), 'next-to')
  if (area) return reaching((isAll && RAYS[area]) || (AREAS[area] ?? AREAS.beside))
  const count = phrase.takeNumber(MAX_CELLS)
  if (phrase.take('best')) return mostUseful(count ?? phrase.takeNumber(MAX_CELLS) ?? 1)
  if (count) return byLot(count)
  const start = phrase.take(...Object.keys(STARTS))
  if (start === 'match') compiler.demand(token, start, 'blocker', 'when-hit', 'when-gone')
  if (start === 'target') compiler.demand(token, start, 'prop')
  if (start) compiler.uses.add(start)
  return start ? STARTS[start] : undefined
}

/** The rest of a phrase, from left to right. */
export function readWords(phrase: Phrase, compiler: Compiler): Word[] {
  const words: Word[] = []
  let isAll = false
  while (!phrase.isDone) {
    const { token } = phrase
    const word = takeWord(phrase, compiler, isAll)
    isAll = word ? isAll && word.role === 'filter' : isAll || ALL.includes(token.text)
    if (word && words.at(-1)?.role === 'start') {
      throw new Fault(
        token,
        'this comes after the word that its place starts from; put it first, as in "every star on the board"',
      )
    }
    if (word) words.push(word)
    else if (!phrase.take(...FILLERS)) {
      const known = [
        ...compiler.head.drawings.keys(),
        ...compiler.namesOf('kind', 'special', 'blocker'),
        ...Object.keys({ ...AREAS, ...TESTS, ...STARTS }),
        'best',
        'without',
      ]
      if (token.text === 'and')
        throw new Fault(token, '"and" does not join actions or places; part whole actions with commas')
      const advice = `name a thing or a drawing, or use one of: here, board, ${Object.keys(AREAS).join(', ')}`
      throw phrase.unknown('a place', known, advice)
    }
  }
  return words
}

/** One that ends in an area starts from here, and any other from the whole board. Lots are drawn among the `suitable`. */
export function placeOf(words: readonly Word[], compiler: Compiler, suitable?: Test): Place {
  const last = words.at(-1)
  const start = last?.role === 'start' ? last : !last || last.role === 'area' ? here : wholeBoard
  const rest = words.filter((word) => word !== start)
  const counts = rest.findIndex(({ role }) => role !== 'count')
  const leading = counts < 0 ? rest.length : counts
  // Only an area can reach into a gap.
  const fitting = suitable ? [keeping(suitable)] : rest[leading]?.role === 'area' ? [onlyFloor] : []
  const steps = [...rest.slice(0, leading), ...fitting, ...rest.slice(leading), start].map(({ sift }) => sift).reverse()
  if (start === here) compiler.uses.add('here')
  const area = words.findIndex(({ role }) => role === 'area')
  return {
    select(scope) {
      for (let index = 0; index < steps.length; index++) {
        if (scope.isSpent) return void (scope.set.size = 0)
        steps[index](scope)
        scope.spend(scope.set.size)
      }
    },
    things: words.slice(0, area < 0 ? undefined : area).flatMap(({ things = [] }) => things),
    isHere: start === here && rest.length === 0,
  }
}

export function withHere(words: readonly Word[]): Word[] {
  return [...words, here]
}
