import { describe, expect, test } from 'vitest'
import { Random } from '../../game/core/random.ts'
import { playOut } from '../../game/grid/bots/play-out.ts'
import { swapGame } from '../../game/modes/swap/game.ts'
import { load, NUMBERS, rows } from '../rules/play.ts'
import { catalogOf, GALLERY, galleryFile, playWith } from './mech.ts'

/** Swapping c1 with d1 matches a1 to c1, and no piece falls. With `calmDepth` reached, none of the new ones match. */
const TOP = '7 7 8 7 ? ?'
const OPEN = '? ? ? ? ? ?'
const board = (...below: string[]) => [TOP, ...below, ...Array(4 - below.length).fill(OPEN)].join('\n')
const layer = (name: string, picture: string) =>
  `\n[${name}]\n${[...picture.split(' '), ...Array(5).fill('......')].slice(0, 5).join('\n')}`
const MATCH = 'c1-d1'

/** Moves that clear nothing near the bottom rows: the same match is laid out again each time. */
function idle({ game, cell }: ReturnType<typeof playWith>, times = 1) {
  for (let move = 0; move < times; move++) {
    ;[7, 7, 8, 7].forEach((kind, index) => game.board.setPiece(cell('a1') + index, kind))
    expect(game.play(MATCH)).toBeUndefined()
  }
}

test('each example is 16 lines or fewer', () => {
  for (const source of Object.values(GALLERY)) expect(source.trim().split('\n').length).toBeLessThanOrEqual(16)
})

test('an oven yields a cookie for each hit, and never breaks', () => {
  const { game, where, stepsOf, cell } = playWith(
    `goals: collect 9 cookies\n${board()}${layer('oven', '...... 11....')}`,
    MATCH,
  )
  expect(where('oven')).toBe('a2 b2')
  expect(game.tally.goals).toEqual([7])
  expect(stepsOf('yielded')[0].yields[0]).toEqual({ cause: 'oven', cell: cell('a2'), thing: 'cookie', count: 1 })
})

describe('a big crate', () => {
  const level = (hits: number) =>
    `goals: big crate, score 99999\n${board()}${layer('big-crate', `...... .${hits}${hits}${hits}${hits}. .${hits}${hits}${hits}${hits}.`)}`

  test('takes one hit in a step, in all its cells, and leaves the one beside it alone', () => {
    const { layersAt, game } = playWith(level(3), MATCH)
    expect(['b2', 'c3', 'd2', 'e3'].map((name) => layersAt('big-crate', name))).toEqual([2, 2, 3, 3])
    expect(game.tally.goals[0]).toBe(2)
  })

  test('bursts when it goes, within the same step, and counts as one', () => {
    const { hitBy, first, names } = playWith(level(1), MATCH)
    expect(hitBy('big-crate')).toEqual(
      rows(`
      # # # # . .
      # # # # . .
      # # # # . .
      # # # # . .
      . . . . . .`),
    )
    expect(names(first.blasts.map(({ cell }) => cell))).toBe('b2 d2')
    expect(first.after.goals[0]).toBe(0)
  })
})

test('a stone breaks by its own colour alone, and a safe by blasts alone', () => {
  const layers = layer('stone', '...... 1.....') + layer('safe', '...... .1....')
  const left = (top: string, moves: string) => {
    const { first } = playWith(`props: hammer\n${board().replace(TOP, top)}${layers}`, moves)
    return first.damaged.map(({ blocker }) => blocker)
  }
  expect(left(TOP, MATCH)).toEqual([])
  expect(left('1 1 8 1 ? ?', MATCH)).toEqual(['stone'])
  expect(left(TOP, 'hammer:a2')).toEqual([])
  expect(left(TOP, 'hammer:b2')).toEqual(['safe'])
  // The match beside it does not use up the safe's one hit of the step.
  expect(left('7 7v 8 7 ? ?', MATCH)).toEqual(['safe'])
})

test('a fountain sprouts every third move, and rests for a move when hit', () => {
  const sprouting = (moves: string) => {
    const played = playWith(
      `props: hammer\n${board()}${layer('fountain', '...... ...... ...... ...... .....1')}`,
      moves,
    )
    for (let move = 1; move < 9; move++) {
      idle(played)
      if (played.where('growth')) return [move, played.where('growth')]
    }
  }
  expect(sprouting('')).toEqual([3, expect.stringMatching(/^(f4|e5)$/)])
  expect(sprouting('hammer:f5')[0]).toBe(4)
})

test('a frog trades places with a piece beside it, and keeps its layers', () => {
  const { where, layersAt, stepsOf, cell } = playWith(
    `${board()}${layer('frog', '...... ...... ...... ...... .....3')}`,
    MATCH,
  )
  const hop = stepsOf('changed')[0].cells[0]
  expect([hop.from, hop.content.layers]).toEqual([cell('f5'), { frog: 3 }])
  expect(where('frog')).toMatch(/^(f4|e5)$/)
  expect(layersAt('frog', where('frog'))).toBe(3)
})

test('a balloon rises, and is collected at the top', () => {
  const played = playWith(`goals: balloon\n${board(OPEN, '? ? ? ? ? U')}`, MATCH)
  expect(played.where('balloon')).toBe('f2')
  idle(played)
  expect([played.game.collected('balloon'), played.game.status]).toEqual([1, 'won'])
})

test('a statue is collected when all its cells are bare', () => {
  const level = (grass: string) =>
    `goals: statue\n${board()}${layer('statue', '11.... 11.... 11....')}${layer('grass', grass)}`
  expect(playWith(level('11.1..'), MATCH).game.collected('statue')).toBe(1)

  expect(playWith(level('12....'), MATCH).where('statue')).toBe('a1 b1 a2 b2 a3 b3')
})

test('paint spreads over the whole of a match that touches it, until the board is covered', () => {
  const corner = board('? ? 7 ? ? ?', '? ? 7 ? ? ?')
  const { stepsOf, names } = playWith(`goals: cover paint\n${corner}${layer('paint', '1.....')}`, MATCH)
  expect(names(stepsOf('changed')[0].cells.map(({ cell }) => cell))).toBe('b1 c1 c2 c3')
  expect(stepsOf('changed')[0].after.goals).toEqual([25])
  const nearly = layer('paint', '1..111 111111 111111 111111 111111')
  expect(playWith(`goals: cover paint\n${board()}${nearly}`, MATCH).game.status).toBe('won')
})

test('ice mends a layer in each move that leaves it alone, up to its most', () => {
  const played = playWith(`${board()}${layer('ice', '2..... ...... ...... ...... ....31')}`, MATCH)
  expect(['a1', 'e5', 'f5'].map((name) => played.layersAt('ice', name))).toEqual([1, 3, 2])
})

test('an egg swaps, matches nothing, and breaks by a match beside it', () => {
  const { first, cell, where } = playWith(board('E E2 ? ? ? ?', OPEN, 'E E E ? ? ?').replace('8', 'E'), MATCH)
  expect(first.damaged.map((hit) => [hit.cell, hit.left])).toEqual([
    [cell('a2'), 0],
    [cell('b2'), 1],
    [cell('d1'), 0],
  ])
  expect(where('egg')).toBe('b2 a4 b4 c4')
})

test('a chameleon takes the next colour after each move, and a gift leaves a special', () => {
  const { stepsOf, cell } = playWith(
    `specials: bomb\n${board(OPEN, OPEN, OPEN, '? ? ? ? ? 5c').replace('7 7', '7g 7')}`,
    MATCH,
  )
  const [gift, chameleon] = stepsOf('changed')
  expect(gift.cells).toMatchObject([{ cell: cell('a1'), content: { piece: 7, special: 'bomb' } }])
  expect(chameleon.cells).toMatchObject([{ cell: cell('f5'), content: { piece: 1, layers: { chameleon: 1 } } }])
})

test('a key takes a layer from every lock', () => {
  const { layersAt, game } = playWith(
    `${board().replace('7 7', '7k 7')}${layer('lock', '...... ...... ...... ...... 1....2')}`,
    MATCH,
  )
  expect([layersAt('lock', 'a5'), layersAt('lock', 'f5'), game.collected('lock')]).toEqual([0, 1, 1])
})

describe('specials', () => {
  test('a saltire is made by a crossing, and clears both diagonals', () => {
    const made = playWith(`specials: yes, saltire\n${board('? ? 7 ? ? ?', '? ? 7 ? ? ?')}`, MATCH)
    expect(made.first.created[0].special).toBe('saltire')
    expect(playWith(`props: hammer\n${board(OPEN, '? ? 8d ? ? ?')}`, 'hammer:c3').hitBy('saltire')).toEqual(
      rows(`
      # . . . # .
      . # . # . .
      . . # . . .
      . # . # . .
      # . . . # .`),
    )
  })

  test('a pair does what either says of the other, or else what one says of any', () => {
    const pair = (tokens: string) =>
      playWith(board(OPEN, `? ? ${tokens} ? ?`), 'd3-c3').first.blasts.map(({ effect }) => effect)
    expect(pair('7h 8d')).toEqual(['saltire+line'])
    expect(pair('7d 8b')).toEqual(['saltire+bomb'])
    expect(pair('7m 8v')).toEqual(['comet+line', 'line-v', 'line-v', 'line-v'])
  })

  test('a comet is made by its drawn shape, turned or mirrored, and not by a part of it', () => {
    const made = (...below: string[]) =>
      playWith(`specials: comet\n${board(...below)}`, MATCH).first.created.map(({ special }) => special)
    expect(made('8 7 7 ? ? ?')).toEqual(['comet'])
    expect(made('8 8 6 ? ? ?')).toEqual([])
  })

  test('an echo goes off again once pieces have fallen', () => {
    const { steps, cell } = playWith(`props: hammer\n${board(OPEN, '? ? 8w ? ? ?')}`, 'hammer:c3')
    expect(steps.slice(0, 4)).toMatchObject([
      { type: 'cleared', blasts: [{ effect: 'hammer' }, { effect: 'echo' }] },
      { type: 'fell' },
      { type: 'spawned' },
      { type: 'cleared', blasts: [{ effect: 'echo', cell: cell('c3'), hits: { length: 9 } }] },
    ])
  })
})

test('a cleaver hits its drawn shape, and a wand makes a bomb of a plain piece alone', () => {
  expect(playWith(`props: cleaver\n${board()}`, 'cleaver:b2').hitBy('cleaver')).toEqual(
    rows(`
    . # . . . .
    # # # # . .
    . # . . . .
    . # . . . .
    . . . . . .`),
  )
  const { game, refusals, cell } = playWith(`props: wand 2\n${board()}`, 'wand:a1 wand:a1')
  expect([refusals, game.board.specialAt(cell('a1')), game.props.wand]).toEqual([[undefined, 'no-effect'], 'bomb', 1])
})

describe('bots', () => {
  const catalog = catalogOf(GALLERY)
  const outcome = (name: string, bot: 'random' | 'greedy') => {
    const level = load(galleryFile(`${name}.lvl`), catalog)
    const games = Array.from({ length: 12 }, (_, seed) => swapGame(level, NUMBERS, seed))
    const moves = games.reduce((sum, game, seed) => sum + playOut(game, bot, new Random(seed), 50).moves, 0)
    return { moves, wins: games.filter(({ status }) => status === 'won').length }
  }

  test.each(Object.keys(GALLERY))('the sample level of %s has no warning, and is won', (name) => {
    expect(load(galleryFile(`${name}.lvl`), catalog).warnings).toEqual([])
    expect(outcome(name, 'greedy').wins).toBeGreaterThanOrEqual(9)
  })

  test('use a prop that yields what a goal counts', () => {
    const level = load(
      'size: 5x5\nmoves: 2\nprops: pin\ngoals: 1 dough',
      catalogOf({ pin: 'type: prop / when-used: collect 1 dough' }),
    )
    const game = swapGame(level, NUMBERS, 1)
    playOut(game, 'greedy', new Random(1), 50)
    expect(game.status).toBe('won')
  })

  test.each(['oven', 'statue', 'paint', 'key', 'stone', 'balloon', 'ice'])(
    'go for the goal of %s with no help',
    (name) => {
      expect(outcome(name, 'greedy').moves).toBeLessThan(0.8 * outcome(name, 'random').moves)
    },
  )
})
