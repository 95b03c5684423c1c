import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { nodeNetwork } from '../../engine/hosts/node/network.ts'
import { defaultDefinition, definitionOf } from '../../game/content/constants/defaults.ts'
import { rangeFor } from '../../game/core/limits.ts'
import { SEATS, type Seat } from '../../game/core/match-rules.ts'
import type { Level } from '../../game/core/mode.ts'
import { readLevel, resumeSession } from '../../game/modes/levels.ts'
import { MODES } from '../../game/modes/table.ts'
import { parseAddress, parseCode } from '../../game/online/client/address.ts'
import { isLight, offerOf, planFor, usualLevel } from '../../game/online/match/level.ts'
import { Match } from '../../game/online/match/match.ts'
import { Offer, Terms } from '../../game/online/protocol/fields.ts'
import { KINDS, modeOf, type Kind } from '../../game/online/protocol/kinds.ts'
import { levelsIn } from '../campaign/sample.ts'

const { catalog } = defaultDefinition

function start(kind: Kind, level: string | Level, definition = defaultDefinition) {
  const offer = offerOf(definition, kind, typeof level === 'string' ? readLevel(level, 'test', catalog) : level)
  return new Match({ ...planFor(definition, offer), seed: 5, first: 0 }, catalog)
}

const limitedTo = (limits: object) => definitionOf({ online: { limits } })

const legal = (match: Match, seat: Seat) => match.sessions[seat].game.legalMoves(seat)
const play = (match: Match, player: Seat, move = legal(match, player)[0]) => match.apply({ player, tick: 0, move })
const pass = (match: Match, player: Seat) => match.apply({ player, tick: 0, move: 'pass', forced: true })

describe('a race', () => {
  test('goes past the target to the last move, and equal scores draw', () => {
    const match = start('race', 'size: 6x6\nmoves: 3\ntarget: 10')
    for (const seat of [0, 0, 0, 1, 1] as const) expect(play(match, seat)).toBeUndefined()
    expect(match.outcome).toBeUndefined()
    expect(play(match, 0, 'a1-a2')).toBe('out-of-turn')
    play(match, 1)
    expect(match.scores[0]).toBeGreaterThanOrEqual(90)
    expect(match.outcome).toEqual({ winner: undefined, reason: 'score' })
  })

  test('is won by the higher score, and a missed move scores nothing', () => {
    const match = start('race', 'size: 6x6\nmoves: 1')
    pass(match, 0)
    play(match, 1)
    expect(match.outcome).toEqual({ winner: 1, reason: 'score' })
  })

  test.each(['shuffle', 'hammer:a1', 'timeout', 'resign', 'pass', 'absent', 'c:up', 'send'])('refuses %s', (move) => {
    const match = start('race', 'size: 6x6\nprops: hammer 2')
    const { digest } = match
    expect(play(match, 0, move)).toBe('not-a-move')
    expect(match.digest).toBe(digest)
  })
})

describe('a duel', () => {
  test('alternates, and gives each the points of their own moves', () => {
    const match = start('duel', 'size: 6x6\nmoves: 3')
    expect(play(match, 1)).toBe('out-of-turn')
    play(match, 0)
    expect(match.scores).toEqual([match.sessions[0].game.score, 0])
    expect(play(match, 0)).toBe('out-of-turn')
    for (const seat of [1, 0, 1] as const) expect(play(match, seat)).toBeUndefined()
    expect(match.scores[0] + match.scores[1]).toBe(match.sessions[0].game.score)
    expect(match.outcome?.reason).toBe('score')
  })

  test('does not count a last move that the second player could not answer', () => {
    const match = start('duel', '2 3 1 4 5t1\n3 4 1 5 2\n1 1 2 1 3\n4 5 1 2 4')
    expect(play(match, 0, 'c3-d3')).toBeUndefined()
    expect(match.scores).toEqual([0, 0])
    expect(match.outcome).toEqual({ winner: undefined, reason: 'score' })
  })
})

describe('drop versus', () => {
  const WALLED = `mode: drop\nsize: 5x4\n${'0 X 0 0 0\n'.repeat(5)}`

  test('refuses a placement that the pair cannot reach', () => {
    const match = start('drop', WALLED)
    expect(play(match, 0, 'a:up')).toBe('unreachable')
    expect(play(match, 0, 'z:up')).toBe('outside')
    expect(play(match, 0, 'e:up')).toBeUndefined()
  })

  test('takes one send for each placement, and is lost by overflowing', () => {
    const match = start('drop', WALLED)
    expect(play(match, 1, 'send')).toBe('nothing-to-send')
    play(match, 1, match.missedMove(1))
    expect([play(match, 1, 'send'), play(match, 1, 'send')]).toEqual([undefined, 'nothing-to-send'])
    while (!match.outcome) expect(play(match, 1, match.missedMove(1))).toBeUndefined()
    expect(match.outcome).toEqual({ winner: 0, reason: 'overflow' })
  })

  test('ends by score once both have placed all their pairs', () => {
    const match = start('drop', 'mode: drop', limitedTo({ pairs: 1 }))
    for (const seat of SEATS) play(match, seat)
    expect(match.outcome?.reason).toBe('score')
  })
})

test('a capsules match takes a tucked capsule, and is won by clearing the germs', () => {
  const match = start('capsules', 'mode: capsules\nsize: 6x6\nqueue: 11\nmore-germs: 2\nX X X X . .\n1 1 . . . .')
  expect(play(match, 1, 'c6:right')).toBeUndefined()
  expect(match.outcome).toEqual({ winner: 1, reason: 'cleared' })
})

test('every level of the sample game makes a match, whose record replays', () => {
  const levels = levelsIn()
  expect(levels.length).toBeGreaterThan(40)
  for (const level of levels) {
    const match = start(
      KINDS.findLast((kind) => modeOf(kind) === level.mode),
      level,
      limitedTo({ moves: 6, pairs: 3 }),
    )
    expect(match.outcome, level.name).toBeUndefined()
    while (!match.outcome) for (const seat of SEATS) if (match.mayMove(seat)) expect(play(match, seat)).toBeUndefined()
    const [session] = match.sessions
    expect(resumeSession(session.record, catalog).game.position()).toEqual(session.game.position())
  }
})

test('a board holds what was played on it, and nothing else', () => {
  const race = start('race', 'size: 6x6')
  pass(race, 0)
  play(race, 1)
  race.apply({ player: 0, tick: 0, move: 'resign', forced: true })
  expect(race.sessions.map(({ events }) => events.length)).toEqual([0, 1])
  const drop = start('drop', 'mode: drop')
  for (const move of ['a:up', 'send']) play(drop, 1, move)
  drop.apply({ player: 0, tick: 0, move: 'absent', forced: true })
  expect(drop.copyOf(0).events.map(({ move }) => move)).toEqual(['a:up', 'resign'])
})

test.each(KINDS)('a %s match can be offered with each rule number at either end of its range', (kind) => {
  const mode = modeOf(kind)
  for (const [name, limits] of Object.entries(MODES[mode].rules.limits)) {
    for (const value of Object.values(rangeFor('constants', limits))) {
      const definition = definitionOf({ constants: { [mode]: { [name]: value } } })
      const offer = v.parse(Offer, offerOf(definition, kind, usualLevel(definition, kind)))
      const terms = v.parse(Terms, { ...planFor(definition, offer), seed: 5, first: 0 })
      expect(play(new Match(terms, catalog), 0), `${name}: ${value}`).toBeUndefined()
    }
  }
})

test('moves are timed on a large board, and where cascades may be long', () => {
  const deep = definitionOf({ constants: { swap: { calmDepth: 150 } } })
  const matches = [start('race', 'size: 12x12'), start('race', 'size: 13x12'), start('race', 'size: 6x6', deep)]
  expect(matches.map(({ sessions }) => isLight(sessions[0]))).toEqual([true, false, false])
})

test("no limit in a game's constants makes terms that a client would refuse", () => {
  expect([0.5, 5000].map((pairs) => start('drop', 'mode: drop', limitedTo({ pairs })).terms.moves)).toEqual([1, 2000])
})

test('work that never ends is stopped', () => {
  const forever = () => {
    for (;;);
  }
  const tooLong = () => new Error('too much work')
  expect(() => nodeNetwork.limitTime(0.05, forever, tooLong)).toThrow(/too much work/)
  expect(nodeNetwork.limitTime(30, () => 7, tooLong)).toBe(7)
})

test('addresses and codes are read as people type them', () => {
  const parse = (text: string) => parseAddress(text, 2567)
  expect([' den:80 ', 'den', '[::1]:9', 'WSS://Den/play/'].map(parse)).toEqual([
    'ws://den',
    'ws://den:2567',
    'ws://[::1]:9',
    'wss://den/play',
  ])
  expect(['ws://0.0.0.0:9', '[::]:9'].map(parse)).toEqual(['ws://127.0.0.1:9', 'ws://[::1]:9'])
  for (const bad of ['', 'den:99999', 'ftp://den', 'two words']) expect(() => parse(bad)).toThrow(/not an address/)
  expect(parseCode('b c-d f2')).toBe('BCDF2')
  expect(() => parseCode('../..')).toThrow(/not a room code/)
})

test.each([
  ['race', 'size: 6x6', 'aOUsjjbsIljl99A1lhxQXdfxXzD9GdQJWjbt0_zD6L4'],
  ['duel', 'size: 6x6', '8wI6Bh867CaD-Cb8Z9JjIh1P6UwRmbOABRPlkFwi5V4'],
  ['drop', 'mode: drop', '-lC-0Fy6S_wfPO7axMzpbE5m8M9kj2c7Yl57WbOhCUk'],
])('a %s match has the digest that every release of protocol 1 gives it', (kind, level, digest) => {
  const match = start(kind, level)
  play(match, 0)
  match.apply({ player: 1, tick: 0, move: match.missedMove(1), forced: true })
  match.apply({ player: 0, tick: 0, move: 'absent', forced: true })
  expect(match.digest).toBe(digest)
})
