// Actions on the game's numbers. They leave the board as it is, so they never wait.

import { SCORE } from '../../rules/goals.ts'
import { MAX_PROPS } from '../../rules/level.ts'
import type { GridState } from '../../rules/state.ts'

import type { Action, Verb } from './action.ts'
import { changeLayers } from './layers.ts'

const MAX_AMOUNT = 1_000_000
const MOVES = 'moves'

/** `give` returns how many it gave. */
function yielding(thing: string, give: (game: GridState) => number): Action {
  return {
    run({ turn, actor, cell }) {
      const count = give(turn.game)
      if (count) turn.unreported.addYield(actor.name, cell, thing, count)
    },
  }
}

export const collect: Verb = (phrase, compiler) => {
  const count = phrase.takeNumber(MAX_AMOUNT) ?? 1
  const subject = compiler.readSubject(phrase)
  compiler.note('yields', subject, count)
  return yielding(subject, ({ collection }) => {
    collection.add(subject, count)
    return count
  })
}

function scoring(points: number): Action {
  return yielding(SCORE, (game) => {
    const change = Math.max(points, -game.score)
    game.score += change
    return change
  })
}

export const score: Verb = (phrase) => {
  const points = phrase.takeNumber(MAX_AMOUNT)
  if (!points) throw phrase.unknown('a number', [], 'write it as in "score 100"')
  phrase.take('point')
  phrase.finish('score 100')
  return scoring(points)
}

function changeMoves(amount: number): Action {
  const { run } = yielding(MOVES, (game) => {
    const change = Number.isFinite(game.movesLeft) ? Math.max(amount, -game.movesLeft) : 0
    game.movesLeft += change
    return change
  })
  return { run, refusal: ({ turn }) => (Number.isFinite(turn.game.movesLeft) ? undefined : 'no-move-limit') }
}

function changeProps(name: string, amount: number): Action {
  return yielding(name, (game) => {
    if (!Object.hasOwn(game.props, name)) return 0
    const before = game.props[name]
    game.setProps(name, Math.max(0, Math.min(before + amount, Math.max(before, MAX_PROPS))))
    return game.props[name] - before
  })
}

/** `add 2 moves`, `add 1 hammer`, `take 1 layer from every lock`. */
function adding(sign: 1 | -1): Verb {
  return (phrase, compiler) => {
    const amount = sign * (phrase.takeNumber(MAX_AMOUNT) ?? 1)
    const prop = compiler.takeThing(phrase, 'prop')
    const unit = prop ? 'prop' : phrase.take('layer', 'move', 'point')
    if (!unit) {
      const advice = 'write layers, moves, points or the name of a prop; "put" places things on the board'
      throw phrase.unknown('a thing to count', ['layers', 'moves', ...compiler.namesOf('prop')], advice)
    }
    if (unit === 'layer') return changeLayers(amount, phrase, compiler)
    phrase.finish('add 2 moves')
    if (sign > 0 && unit !== 'point') compiler.note(prop ? 'gives' : 'adds-moves', prop?.name)
    return prop ? changeProps(prop.name, amount) : unit === 'move' ? changeMoves(amount) : scoring(amount)
  }
}

export const add = adding(1)
export const take = adding(-1)

export const lose: Verb = (phrase, compiler) => {
  if (/^\S+ moves?$/.test(phrase.rest.join(' '))) return take(phrase, compiler)
  phrase.take('the-level', 'the-game')
  phrase.finish('lose')
  compiler.note('loses')
  return { run: ({ turn, actor }) => turn.lose(actor.name) }
}
