import { describe, expect, test } from 'vitest'
import { stage } from './play.ts'

const CALM = { calmDepth: 1 }
/** Swapping d1-c1 clears a1 to c1. */
const GRID = '7 7 8 7\n1 2 3 4\n5 6 1 2'

describe('jelly', () => {
  test('loses a layer when the piece on it is cleared, for 20 points', () => {
    const { game, clears } = stage(`${GRID}\n[jelly]\n1 2 0 1\n1 0 0 0\n0 0 0 0`, 'd1-c1', CALM)
    expect(game.position().layers.jelly).toEqual(['0 1 0 1', '1 0 0 0', '0 0 0 0'])
    expect(clears).toEqual([{ pieces: 3, score: 70 }])
  })

  test('is safe under a crate', () => {
    const { layersAt } = stage(`${GRID}\n[jelly]\n0000\n1000\n0000\n[crate]\n0000\n1000\n0000`, 'd1-c1', CALM)
    expect([layersAt('crate', 'a2'), layersAt('jelly', 'a2')]).toEqual([0, 1])
  })
})

describe('a crate', () => {
  test('loses a layer to a match beside it, but not to one at its corner or behind a wall', () => {
    const { game } = stage(`walls: b1|b2\n${GRID}\n[crate]\n0 0 0 0\n2 2 3 2\n0 0 0 0`, 'd1-c1', CALM)
    expect(game.position().layers.crate[1]).toBe('1 2 2 2')
  })

  test('cannot be swapped, and leaves room for a piece when it breaks', () => {
    const { refusals, game, cell } = stage(`${GRID}\n[crate]\n0000\n1000\n0000`, 'a2-a1 d1-c1', CALM)
    expect(refusals).toEqual(['no-piece', undefined])
    expect(game.board.isPlain(cell('a2'))).toBe(true)
  })
})

describe('a lock', () => {
  test('pins its piece against swaps and falls', () => {
    const turn = stage('1 2 3 4\n7 7 8 7\n[lock]\n1 0 0 0\n0 0 0 0', 'a1-b1 d2-c2')
    expect(turn.refusals).toEqual(['locked', undefined])
    expect(turn.after('fell')[0]).toBe('1 _ _ 4')
  })

  test('lets its piece match, and takes the hit for it', () => {
    const turn = stage(`${GRID}\n[lock]\n2000\n0000\n0000`, 'd1-c1', CALM)
    expect([turn.after('cleared')[0], turn.layersAt('lock', 'a1')]).toEqual(['7 _ _ 8', 1])
  })

  test('keeps a special from going off', () => {
    expect(stage('7h 7 8 7\n[lock]\n1 0 0 0', 'd1-c1').first.blasts).toEqual([])
  })
})

describe('growth', () => {
  const grown = (layer: string, moves: string) =>
    stage(`props: hammer\n${GRID}\n[growth]\n0000\n${layer}`, moves, CALM)
      .game.position()
      .layers.growth.join('')
      .replace(/[0 ]/g, '').length

  test('takes one neighbour after a move that cleared none of it', () => expect(grown('0000\n1000', 'd1-c1')).toBe(2))
  test('rests after a move that cleared some', () => expect(grown('1000\n0001', 'd1-c1')).toBe(1))
  test('rests after a prop', () => expect(grown('0000\n1000', 'hammer:d1')).toBe(1))

  test('spares specials and ingredients', () => {
    const { stepsOf } = stage('exits: d3\n7 7 8 7\nI 2 3 4\n? 6b 1 2\n[growth]\n0000\n0000\n1000', 'd1-c1', CALM)
    expect(stepsOf('changed')).toEqual([])
  })
})

describe('a countdown', () => {
  const level = (count: number, header = '') => `${header}\n7 7 8 7\n1 2 3 4t${count}`

  test('goes down by one a move', () => {
    expect(stage(level(3), 'd1-c1', CALM).game.position().board[1]).toBe('1 2 3 4t2')
  })

  test('loses the level when it runs out', () => {
    expect(stage(level(1), 'd1-c1', CALM).game).toMatchObject({ status: 'lost', ending: 'countdown' })
  })

  test('does not count as cleared by running out', () => {
    expect(stage(level(1, 'goals: countdown'), 'd1-c1', CALM).game.status).toBe('lost')
  })

  test('does not spoil the move that wins', () => {
    expect(stage(level(1, 'target: 30'), 'd1-c1', CALM).game.status).toBe('won')
  })

  test('travels with its piece, and goes with it', () => {
    const turn = stage('1t5 2 3 4\n7 7t1 8 7', 'd2-c2', CALM)
    expect([turn.after('fell')[1], turn.game.ending]).toEqual(['1t5 2 3 8', undefined])
  })
})

describe('an ingredient', () => {
  test('is delivered at the end of its lane, for 500 points', () => {
    const { game } = stage('goals: deliver\nfinale: no\nI 2 3 4\n7 7 8 7', 'd2-c2', CALM)
    expect([game.status, game.score, game.collected('ingredient')]).toEqual(['won', 530, 1])
  })

  test('stays where there is no exit', () => {
    expect(stage('exits: d2\nI 2 3 4\n7 7 8 7', 'd2-c2', CALM).layersAt('ingredient', 'a2')).toBe(1)
  })

  test('does not fall past an exit in mid-lane', () => {
    expect(stage('exits: a2\nI 1\n7 2\n7 3\n8 7', 'b4-a4', CALM).game.collected('ingredient')).toBe(1)
  })

  test('can be swapped, if the other piece then matches', () => {
    expect(stage('7 7 I 7\n1 2 3 4', 'd1-c1', CALM).layersAt('ingredient', 'd1')).toBe(1)
  })

  test('lets a blast pass, and the game goes on', () => {
    const turn = stage('7h 7 8 7 I 1\n1 2 3 4 5 6', 'd1-c1', CALM)
    expect([turn.after('cleared')[0], turn.game.position().board[0]]).toEqual([
      '_ _ _ _ I _',
      expect.stringMatching(/^(\d ){4}I \d$/),
    ])
  })

  test('is followed by more, while the goal needs them', () => {
    const onBoard = (goal) => stage(`goals: ${goal}\nI 2 3 4\n7 7 8 7`, 'd2-c2', CALM).game.position().board.join('')
    expect(onBoard('deliver 2')).toContain('I')
    expect(onBoard('deliver 1, score 9000')).not.toContain('I')
  })
})
