import { describe, expect, test } from 'vitest'
import { play, stage } from './play.ts'

/** Its first move clears three hearts for 30 points, and leaves another move. */
const GRID = '7 7 8 7\n1 2 3 4\n6 6 1 6'
const after = (header: string, moves = 'd1-c1', grid = GRID) => stage(`${header}\n${grid}`, moves, { calmDepth: 1 })

describe('winning and losing', () => {
  test.each([
    ['target: 30', 'won', 'goals'],
    ['target: 31', 'playing', undefined],
    ['target: 31\nmoves: 1', 'lost', 'moves'],
    ['target: 30\nmoves: 1', 'won', 'goals'],
    ['target: none\nmoves: 1', 'won', 'moves'],
    ['goals: collect 3 hearts', 'won', 'goals'],
    ['goals: collect 3 hearts, score 9000', 'playing', undefined],
    ['goals: collect 3 hearts\ntarget: 9000', 'playing', undefined],
  ])('after 30 points, %j is %s', (header, status, ending) => {
    expect(after(`weights: heart\n${header}`).game).toMatchObject({ status, ending })
  })

  test('a bare grid takes its limit and target from the rule numbers', () => {
    expect(play(GRID, '', { moves: 7, target: 123 }).game.tally).toEqual({ score: 0, movesLeft: 7, goals: [123] })
  })

  test('the whole cascade is played before the last move is judged', () => {
    const { game } = stage('moves: 1\ntarget: 90\n8 0 0\n7 0 0\n7 0 0\n1 7 0\n8 0 0\n8 0 0', 'b4-a4')
    expect(game.status).toBe('won')
  })

  test('nothing can be played once the game is over', () => {
    const { refusals, game } = after('target: 30', 'd1-c1 d3-c3 shuffle resign')
    expect([refusals.slice(1), game.legalMoves()]).toEqual([Array(3).fill('game-over'), []])
  })

  test('a clock lifts the move limit, and its end is an event', () => {
    expect(after('time: 1:30').game).toMatchObject({ movesLeft: Infinity, level: { seconds: 90 } })
    expect(after('time: 90', 'timeout').game).toMatchObject({ status: 'lost', ending: 'time' })
    expect(after('time: 90\ntarget: none', 'timeout').game.status).toBe('won')
    expect(after('', 'timeout').refusals).toEqual(['no-clock'])
  })

  test('resigning loses', () => {
    expect(after('', 'resign').game).toMatchObject({ status: 'lost', ending: 'resigned' })
  })
})

describe('goals', () => {
  test('clearing a blocker counts cells, not layers', () => {
    const grid = `${GRID}\n[jelly]\n1 2 0 1\n0 0 0 0\n0 0 0 0`
    expect(after('goals: jelly', '', grid).game.tally.goals).toEqual([3])
    expect(after('goals: jelly', 'd1-c1', grid).game.tally.goals).toEqual([2])
    expect(after('goals: clear 1 jelly', 'd1-c1', grid).game.status).toBe('won')
  })

  test('a special is collected when it goes off, alone or in a pair', () => {
    const header = 'specials: yes\ngoals: collect 5 line'
    expect(after(header, 'c2-c1', '7 7 8 7\n1 2 7 4').game.tally.goals).toEqual([5])
    expect(after(header, 'd1-c1', '7h 7 8 7\n1 2 3 4').game.tally.goals).toEqual([4])
    expect(after(header, 'a1-b1', '7h 8v 8 7\n1 2 3 4').game.tally.goals).toEqual([3])
  })
})

describe('the finale', () => {
  test('turns each spare move into 200 points and a line blaster, and sets them off', () => {
    const { steps, game, clears } = after('moves: 3\ngoals: score 30')
    const bonus = steps.slice(steps.findIndex(({ type }) => type === 'finale') + 1)
    expect(bonus.slice(0, 2).map((step) => [step.after.movesLeft, step.after.score])).toEqual([
      [1, 230],
      [0, 430],
    ])
    const effects = bonus.find((step) => step.type === 'cleared').blasts.map(({ effect }) => effect)
    expect(effects.sort()).toEqual(['finale', 'line-h', 'line-v'])
    expect(game.score).toBeGreaterThan(430)
    expect(clears).toEqual([{ pieces: 3, score: 30 }])
  })

  test('pays for any number of spare moves, with twelve blasters at most', () => {
    const { game, stepsOf } = after('moves: 1000001\ngoals: score 30', 'd1-c1', `${GRID}\n2 3 4 5`)
    expect(stepsOf('changed')).toHaveLength(12)
    expect([game.movesLeft, game.score > 200_000_000]).toEqual([0, true])
  })

  test('is off in a plain level, and a key turns it on or off', () => {
    const headers = ['target: 30', 'target: 30\nfinale: yes', 'goals: score 30\nfinale: no']
    expect(headers.map((header) => after(header).stepsOf('finale').length)).toEqual([0, 1, 0])
  })
})

describe('stars', () => {
  test.each([
    ['moves: 1\ntarget: 31', 0],
    ['moves: 1\ntarget: 30', 1],
    ['moves: 1\ntarget: 25', 2],
    ['moves: 1\ntarget: 21', 3],
    ['moves: 1\ntarget: 10\nstars: 10, 30, 31', 2],
    ['moves: 1\ntarget: 10\nstars: 100, 200, 300', 1],
  ])('30 points in %j give %i', (header, stars) => expect(after(header).game.stars).toBe(stars))

  test('with no finale, each spare move counts for its share of the first star', () => {
    expect(after('moves: 2\ntarget: 30\nstars: 30, 45, 46').game.stars).toBe(2)
  })
})
