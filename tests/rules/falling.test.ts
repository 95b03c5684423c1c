import { describe, expect, test } from 'vitest'
import { play, stage } from './play.ts'

const paths = ({ stepsOf, names }) => stepsOf('fell')[0].paths.map(names)
const arrivals = ({ stepsOf, names }) => stepsOf('spawned')[0].pieces.map(({ path }) => names(path))

describe('falling', () => {
  test('pieces fall, and then new ones arrive from above', () => {
    const turn = play('1 2 3\n4 5 7\n7 7 8', 'c2-c3')
    expect(turn.steps.slice(0, 4).map(({ type }) => type)).toEqual(['swapped', 'cleared', 'fell', 'spawned'])
    expect(turn.after('fell')).toEqual(['_ _ _', '1 2 3', '4 5 8'])
    expect(arrivals(turn)).toEqual(['a1', 'b1', 'c1'])
  })

  test('pieces fall past gaps', () => {
    const turn = play('1 2 3\n0 0 0\n0 4 7\n7 7 8', 'c3-c4')
    expect(turn.after('fell')).toEqual(['_ _ _', '0 0 0', '0 2 3', '1 4 8'])
  })

  test('pieces slide round an obstacle, after those above have fallen straight', () => {
    const level = `
      1 2 3
      4 X 7
      7 7 8`
    expect(play(level, 'c2-c3').after('fell')).toEqual(['_ 2 _', '_ X 3', '4 1 8'])
  })

  test('a cell that nothing can reach gets a new piece in place', () => {
    const { stepsOf } = play('X X X X\n7 7 8 7', 'd2-c2')
    expect(stepsOf('spawned')[0].pieces.map(({ path, queued }) => [path.length, queued])).toEqual(
      Array(3).fill([1, undefined]),
    )
  })

  test('pieces do not slide back and forth beside corner gaps', () => {
    const level = `
      0 0 ? 0 0
      0 ? ? ? 0
      ? X ? X ?
      7 7 8 7 ?
      0 ? ? ? 0`
    const { stepsOf, game } = stage(level, 'd4-c4')
    const ways = stepsOf('fell').flatMap((step) => step.paths.map((path) => path.map((cell) => game.board.rowOf(cell))))
    expect(ways.length).toBeGreaterThan(0)
    for (const way of ways) expect(way).toEqual([...new Set(way)].sort())
  })

  test('a piece that passes two of its kind as it falls makes no match', () => {
    const level = `
      6 1 2
      7 2 1
      7 6 6
      8 7 3`
    const turn = stage(level, 'b4-a4', { calmDepth: 1 })
    expect(turn.after('fell')[3]).toBe('6 8 3')
    expect(turn.clears).toHaveLength(1)
  })
})

describe('gravity', () => {
  test.each([
    ['down', ['_ _ _', '1 2 3', '4 5 8'], '1 2 3\n7 7 8\n4 5 7', 'c3-c2'],
    ['up', ['1 2 3', '4 5 8', '_ _ _'], '1 2 3\n7 7 8\n4 5 7', 'c3-c2'],
    ['left', ['1 4 _', '2 5 _', '3 8 _'], '1 7 4\n2 7 5\n3 8 7', 'c3-b3'],
    ['right', ['_ 1 4', '_ 2 5', '_ 3 8'], '1 7 4\n2 7 5\n3 8 7', 'c3-b3'],
  ])('can pull %s', (direction, fallen, grid, move) => {
    expect(play(`gravity: ${direction}\n${grid}`, move).after('fell')).toEqual(fallen)
  })
})

describe('walls', () => {
  test('stop a swap, but not a run', () => {
    const level = 'walls: c1|c2, a1|b1\n7 7 8 7\n1 2 7 3'
    expect(play(level, 'c2-c1 d1-c1').refusals).toEqual(['wall', undefined])
  })

  test('stop a fall, so the cell below is filled from the side', () => {
    const turn = play('walls: a1|a2\n1 2 3 4\n7 7 8 7', 'd2-c2')
    expect(turn.after('fell')).toEqual(['1 _ _ 4', '_ 2 3 8'])
    expect(arrivals(turn)).toContain('b1 a2')
  })
})

describe('portals', () => {
  const level = `
    portals: a2>c1
    1 0 2 3 4
    5 0 7 7 8
    0 0 1 2 7`

  test('carry pieces on to another lane, which then has no spawn cell', () => {
    const turn = play(level, 'e3-e2')
    expect(paths(turn)).toEqual(expect.arrayContaining(['c1 c2', 'a2 c1', 'a1 a2']))
    expect(arrivals(turn)).toEqual(['a1', 'd1', 'e1'])
  })
})

describe('conveyors', () => {
  const grid = '7 7 8 7\n1 2 3 4\n5 6 1 2'

  test('move their pieces one cell on after each move, the last going round to the start', () => {
    expect(stage(`conveyors: a3>d3\n${grid}`, 'd1-c1').after('moved')[2]).toBe('2 5 6 1')
  })

  test('turn corners', () => {
    const { stepsOf, names } = stage(`conveyors: a2>b2>b3>a3>a2\n${grid}`, 'd1-c1')
    expect(stepsOf('moved')[0].moves.map(({ from, to }) => names([from, to]))).toEqual([
      'a2 b2',
      'b2 b3',
      'b3 a3',
      'a3 a2',
    ])
  })

  test('pass over a locked piece', () => {
    const level = `conveyors: a3>d3\n${grid}\n[lock]\n0 0 0 0\n0 0 0 0\n0 1 0 0`
    expect(stage(level, 'd1-c1').after('moved')[2]).toBe('2 6 5 1')
  })

  test('can make a match', () => {
    const { stepsOf, names } = stage('conveyors: a2>d2\n7 7 8 7\n6 6 1 6', 'd1-c1', { calmDepth: 1 })
    expect(names(stepsOf('cleared')[1].removed)).toBe('a2 b2 c2')
  })

  test('stand still for a prop', () => {
    expect(stage(`conveyors: a3>d3\nprops: hammer\n${grid}`, 'hammer:a1').stepsOf('moved')).toEqual([])
  })
})

describe('spawn cells', () => {
  test('give their own kinds', () => {
    const turn = stage('spawns: a1 heart, b1 drop, c1-d1 square\n7 7 8 7\n1 2 3 4', 'd1-c1')
    expect(turn.after('spawned')[0]).toBe('7 8 6 8')
  })

  test('feed the lanes beside them', () => {
    expect(arrivals(stage('spawns: b1\n0 2 0 0\n7 7 8 7', 'd2-c2'))).toEqual(['b1 a2', 'b1 c2', 'b1'])
  })

  test('weights say how often each kind comes', () => {
    const { game } = play('size: 30x30\ncolors: 6\nweights: star 3, circle 0')
    const count = (kind) => game.board.cells.filter((cell) => game.board.kindAt(cell) === kind).length
    expect(count(3)).toBe(0)
    expect(count(1)).toBeGreaterThan(1.5 * count(2))
  })
})
