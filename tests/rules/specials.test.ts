import { describe, expect, test } from 'vitest'
import { rows, stage } from './play.ts'

function made(grid: string, move: string, specials = 'yes') {
  const { first, names } = stage(`specials: ${specials}\n${grid}`, move)
  return first.created.map(({ special, cell }) => `${special} ${names([cell])}`)
}

describe('making specials', () => {
  test.each([
    ['three in a row', '7 7 8\n? ? 7', 'c2-c1', []],
    ['four in a row', '7 7 8 7\n? ? 7 ?', 'c2-c1', ['line-h c1']],
    ['four in a column', '7 ?\n8 7\n7 ?\n7 ?', 'b2-a2', ['line-v a2']],
    ['five in a row', '7 7 8 7 7\n? ? 7 ? ?', 'c2-c1', ['color-bomb c1']],
    ['an L', '? 7 ? ?\n? 7 ? ?\n7 8 7 7', 'a3-b3', ['bomb b3']],
    ['a T', '? 7 ?\n7 8 7\n? 7 ?\n? 7 ?', 'b1-b2', ['bomb b2']],
    ['a square', '7 7 ?\n7 8 7', 'c2-b2', ['seeker b2']],
    ['five with a crossing', '? ? 7 ? ?\n7 7 8 7 7\n? ? 7 ? ?\n? ? 7 ? ?', 'c1-c2', ['color-bomb c2']],
    ['a four for each swapped piece', '7 7 8 7\n8 8 7 8', 'c2-c1', ['line-h c1', 'line-h c2']],
  ])('%s', (_, grid, move, specials) => expect(made(grid, move)).toEqual(specials))

  test('a level chooses which are on, and a shape makes the best of those', () => {
    expect(made('7 7 8 7 7\n? ? 7 ? ?', 'c2-c1', 'line, bomb')).toEqual(['line-h c1'])
    expect(made('7 7 8 7\n? ? 7 ?', 'c2-c1', 'bomb')).toEqual([])
  })

  test('it appears where the matching piece went, whichever of the two the player dragged', () => {
    expect(made('7 7 8 7\n? ? 7 ?', 'c1-c2')).toEqual(['line-h c1'])
  })

  test.each([
    ['in the middle of a run', '0 0 8 0 0\n8 8 1 8 8\n7 7 2 7 0', 'c2', 'color-bomb c2'],
    ['on the crossing of an L', '8 0 0 0 0\n1 8 8 0 0\n8 0 0 0 0\n8 7 7 2 7', 'a2', 'bomb a2'],
    ['on the crossing of a cross', '0 8 0 0 0\n0 8 0 0 0\n8 1 8 0 0\n0 8 0 0 0\n7 7 2 7 0', 'b3', 'bomb b3'],
  ])('in a cascade it appears %s', (_, grid, hammered, special) => {
    const { stepsOf, names } = stage(`specials: yes\nprops: hammer\n${grid}`, `hammer:${hammered}`, { calmDepth: 1 })
    expect(stepsOf('cleared')[1].created.map((each) => `${each.special} ${names([each.cell])}`)).toEqual([special])
  })

  test('the cell on which it appears loses its jelly', () => {
    const { first, layersAt } = stage('specials: yes\n7 7 8 7\n? ? 7 ?\n[jelly]\n0 0 1 0\n0 0 0 0', 'c2-c1')
    expect([first.created.length, first.damaged.length, layersAt('jelly', 'c1')]).toEqual([1, 1, 0])
  })

  test('it survives the blasts of the match that made it', () => {
    expect(stage('specials: yes\n7h 7 8 7 1\n2 3 7 4 5', 'c2-c1').after('cleared')[0]).toBe('_ _ 7h _ _')
  })
})

describe('a special in a match', () => {
  const fired = (token: string) => {
    const level = `
      ? ? ? ? ?
      ? ? 7 ? ?
      ? ? 7${token} ? ?
      ? ? 8 7 ?
      ? ? ? ? ?`
    const { first, map } = stage(level, 'd4-c4')
    return map(first.removed)
  }

  test.each([
    ['h clears its row', '. . . . .\n. . # . .\n# # # # #\n. . # . .\n. . . . .'],
    ['v clears its column', '. . # . .\n. . # . .\n. . # . .\n. . # . .\n. . # . .'],
    ['b clears the cells round it', '. . . . .\n. # # # .\n. # # # .\n. # # # .\n. . . . .'],
  ])('%s', ([token], picture) => expect(fired(token)).toEqual(rows(picture)))

  test('a seeker flies to what the goals need', () => {
    const level = 'goals: jelly\n7s 7 8 7\n? ? ? ?\n? ? ? ?\n[jelly]\n0000\n0000\n0010\n[lock]\n0000\n1000\n0000'
    const { first, names } = stage(level, 'd1-c1')
    expect(names(first.blasts[0].hits)).toBe('c3')
  })

  test('a blast crosses gaps and obstacles, and scores each piece once', () => {
    expect(stage('7h 7 8 7 0 1 X 2', 'd1-c1').clears[0]).toEqual({ pieces: 6, score: 60 })
  })

  test('specials set each other off, wave after wave', () => {
    const { first } = stage('7h 7 8 7 1v\n? ? ? ? ?\n? ? ? ? 2b', 'd1-c1')
    expect(first.blasts.map(({ effect, wave }) => `${wave} ${effect}`)).toEqual(['0 line-h', '1 line-v', '2 bomb'])
  })

  test('several that fire in one step hit no cell twice', () => {
    const { first, layersAt } = stage('7h 7h 8 7b 1h ?\n[crate]\n0 0 0 0 0 3\n[jelly]\n3 3 3 3 3 0', 'd1-c1')
    expect(first.blasts).toHaveLength(4)
    expect(first.removed).toHaveLength(5)
    expect(first.damaged.map(({ left }) => left)).toEqual([2, 2, 2, 2, 2, 2])
    expect(layersAt('crate', 'f1')).toBeLessThan(3)
  })
})

describe('a colour bomb', () => {
  test('swapped with a piece, clears that kind', () => {
    expect(stage('* 7 1 7\n2 8 7 3', 'a1-b1').after('cleared')).toEqual(['_ _ 1 _', '2 8 _ 3'])
  })

  test('hit by a blast, clears the commonest kind', () => {
    expect(stage('7h 7 8 7 *\n6 1 6 2 6', 'd1-c1').after('cleared')[1]).toBe('_ 1 _ 2 _')
  })
})

describe('two specials swapped together', () => {
  const pair = (from: string, to: string) => {
    const level = `
      ? ? ? ? ? ? 7
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ${from} ${to} ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      7 ? ? ? ? ? ?
      [jelly]
      ${'0000000\n'.repeat(5)}0000010\n0000000`
    const { first, map } = stage(level, 'c4-d4')
    return {
      effect: first.blasts[0].effect,
      blasts: first.blasts,
      map: map(first.removed)
        .map((row) => row.replaceAll(' ', ''))
        .join(' '),
    }
  }

  test.each([
    ['8h', '7h', 'line+line', '...#... ...#... ...#... ####### ...#... ...#... ...#...'],
    ['8v', '7b', 'bomb+line', '..###.. ..###.. ####### ####### ####### ..###.. ..###..'],
    ['8b', '7b', 'bomb+bomb', '....... .#####. .#####. .#####. .#####. .#####. .......'],
    ['8s', '7h', 'seeker+line', '....... ....... ....... ..##... ....... ####### .......'],
    ['8s', '7b', 'seeker+bomb', '....... ....... ....... ..##... ....### ....### ....###'],
    ['*', '7h', 'color-bomb+line', '####### #...... #...... #.##... #...... #...... #......'],
    ['*', '7b', 'color-bomb+bomb', '.....## .....## ....... ..##... ....... ##..... ##.....'],
    ['*', '*', 'color-bomb+color-bomb', Array(7).fill('#######').join(' ')],
  ])('%s and %s make %s, in either order', (one, other, effect, map) => {
    expect(pair(one, other)).toMatchObject({ effect, map })
    expect(pair(other, one)).toMatchObject({ effect, map })
  })

  test('two seekers hit three cells, the most useful among them', () => {
    const { effect, blasts, map } = pair('8s', '7s')
    expect([effect, new Set(blasts[0].hits).size, map.split(' ')[5][5]]).toEqual(['seeker+seeker', 3, '#'])
  })

  test('a colour bomb turns every piece of a seeker’s kind into a seeker', () => {
    expect(pair('*', '7s').blasts.map(({ effect }) => effect)).toEqual(['color-bomb+seeker', 'seeker', 'seeker'])
  })
})
