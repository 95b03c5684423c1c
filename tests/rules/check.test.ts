import { describe, expect, test } from 'vitest'
import { writeGrid } from '../../game/grid/rules/notation.ts'
import { swapGame } from '../../game/modes/swap/game.ts'
import { hasMatch } from '../../game/modes/swap/swaps.ts'
import { load, NUMBERS, problemsIn, rows } from './play.ts'

const GRID = '? ? ? ?\n? ? ? ?\n? ? X ?'

function expectOnly(text: string, start: string, cause: string) {
  const problems = problemsIn(text)
  expect(problems).toEqual([expect.stringContaining(cause)])
  expect(problems[0].slice(0, start.length)).toBe(start)
}

describe('check reports, with line and column,', () => {
  test.each([
    ['movs: 10', '1:1', 'did you mean "moves"?'],
    ['moves: 5\nauthor: me', '2:1', 'there is no key "author"'],
    ['moves: 5\nsome stray words', '2:1', 'neither a row nor a key'],
    ['moves: 5\nmoves: 6', '2:1', 'already set on line 1'],
    ['; moves: 5', '1:1', 'a comment starts with #'],
    ['moves:', '1:7', 'has no value'],
    ['moves: 0', '1:8', 'out of range'],
    ['moves: 2.5', '1:8', 'not a whole number'],
    ['target: 1000,2000', '1:9', 'not a whole number'],
    ['colors: 9', '1:9', 'from 3 to 8'],
    ['size: 5x5', '1:7', 'the grid is 4x3'],
    ['stars: 3, 2, 1', '1:8', 'three rising scores'],
    ['finale: maybe', '1:9', 'neither yes nor no'],
    ['gravity: sideways', '1:10', 'not a direction'],
    ['specials: line, bom', '1:17', 'did you mean "bomb"?'],
    ['props: hammer, hammer 2', '1:16', 'listed twice'],
    ['weights: star 2 star 3', '1:17', 'listed twice'],
    ['goals: score 5, jelly', '1:17', 'nothing to collect'],
    ['goals: collect 5 heart', '1:8', 'set "colors: 7"'],
    ['goals: collect 5 bomb', '1:8', 'specials: yes'],
    ['goals: star', '1:8', 'how many'],
    ['goals: score 5\ntarget: 6', '1:8', 'already a goal'],
    ['portals: a3>b1, d3', '1:17', 'not a pair'],
    ['portals: a3>b1, a3>d1', '1:17', 'already leads into a portal'],
    ['portals: a3>a1', '1:10', 'closes a loop'],
    ['portals: a3>b1, b3>a1', '1:10', 'closes a loop'],
    ['portals: a3>e1', '1:13', 'off the board'],
    ['exits: c3', '1:8', 'a gap or an obstacle'],
    ['exits: >', '1:8', "not a cell's name"],
    ['walls: a1|b2', '1:8', 'not a wall'],
    ['conveyors: a1>b2', '1:12', 'not in one row or column'],
    ['conveyors: a1>d1, b1>b3', '1:19', 'cross at b1'],
    ['spawns: a1-d1, b1 star', '1:16', 'b1 is already a spawn cell'],
  ])('the header %j', (header, place, cause) => expectOnly(`${header}\n${GRID}`, `${place}: error`, cause))

  test.each([
    ['', '1:1', 'no board'],
    ['1', '1:1', 'no swap could ever make a match'],
    ['1 1 2 1\n2 l 3 4', '2:3', 'did you mean 1?'],
    ['1 1 2 1\n2 -1 3 4', '2:3', 'is not a cell'],
    ['1 1 2 1\n2 3 9 4', '2:5', 'is not a cell'],
    ['1 1 2 1\n2 3 3hv 4', '2:5', 'is not a cell'],
    ['1 1 2 1\n2 3 3t 4', '2:5', 'needs its number'],
    ['1 1 2 1\n2 3 4\n3 4 1 2', '2:6', '3 cells where the others have 4'],
    ['1,1,2,1\n#REF!,3,4,1', '2:1', "spreadsheet's error"],
    ['size: 65x8', '1:7', '64x64'],
    ['? '.repeat(65), '1:129', '64 columns at most'],
    ['? ? ?\n'.repeat(65), '65:1', '64 rows at most'],
    ['#'.repeat(1024 * 1024 + 1), '1:1', '1 MB at most'],
    ['PK\x03\x04', '1:1', 'save it as CSV'],
    ['I X ? ?\nX X ? ?\n? ? ? ?', '1:1', 'no way to an exit'],
    ['? ? ? ?\n? I ? ?', '2:3', 'starts on an exit'],
    ['goals: clear 2 crate\n? ? ? ? ?\n[crate]\n0 0 0 0 1', '1:8', 'has only 1'],
  ])('faulty grid %#', (text, place, cause) => expectOnly(text, `${place}: error`, cause))

  test.each([
    ['[jely]\n0000\n0000\n0000', '4:2', 'did you mean "jelly"?'],
    ['[jelly]\n0000\n0000', '4:2', 'this layer is 4x2, but the board is 4x3'],
    ['[jelly]\n0000\n0400\n0000', '6:2', 'from 0 to 3'],
    ['[jelly]\n0000\n0000\n0010', '7:3', 'c3 is not a cell that can hold jelly'],
    ['[jelly]\n0000\n0000\n0000\n[jelly]\n0000\n0000\n0000', '8:2', 'already a [jelly] layer'],
    ['[lock]\n1000\n0000\n0000\n[crate]\n1000\n0000\n0000', '9:1', 'both lock and crate'],
    ['[crate]\n1000\n0000\n0000\n[lock]\n1000\n0000\n0000', '9:1', 'both crate and lock'],
  ])('the layer %j', (layer, place, cause) => expectOnly(`${GRID}\n${layer}`, `${place}: error`, cause))

  test('a row that a # has turned into a comment, but not a row that was switched off', () => {
    expectOnly(`# ? ? #\n${GRID}`, '1:1: warning', 'write X for an obstacle')
    expect(problemsIn(`# ? ? ? ?\n${GRID}`)).toEqual([])
  })

  test.each([
    ['1 2 1 3 # 1 2\n2 1 3 4 # 2 1\n3 1 2 2 # 3h X', '1:9', 'here and in 2 more rows'],
    ['1213#12\n2134#21\n3122#34', '1:5', 'the rest of this row is left out'],
    ['1,2,1,3,#\n2,1,3,4,#\n3,1,2,2,#', '1:9', 'X for an obstacle'],
    ['# # # # #\n1 2 1 3 #\n2 1 3 4 #\n3 1 2 2 #\n# # # # #', '1:1', 'here and in 4 more rows'],
    ['size: 4x4\n#####\n#121#\n#213#\n#####', '3:1', 'this looks like a row'],
    ['mode: drop\n# 1 2 . . 3 4 #\n# # # # # # # #', '2:1', 'this looks like a row'],
  ])('walls drawn with # in %j', (text, place, cause) => expectOnly(text, `${place}: warning`, cause))

  test.each(['# # # # #\n# 1 2 1 #\n# 2 1 3 #\n# # # # #', 'moves: 9\n#####\n#121#\n#213#', '#,1,2,1\n#,2,1,3'])(
    'a board that is all comments, %j',
    (text) =>
      expect(problemsIn(text)).toEqual([expect.stringMatching(/error: .*no board.*# starts a comment; write X/)]),
  )

  test.each([
    '1 2 1 3 # 1\n2 1 3 4 # 2\n3 1 2 2 # 3',
    '########\n1 2 1 3 # top\n2 1 3 4 # 3 in a row\n3 1 2 2 # 2024',
    'size: 4x4\n# 1 2 1 3\n# 2 1 3 4',
  ])('nothing of the true comments in %j', (text) => expect(problemsIn(text)).toEqual([]))

  test.each(['5:20:', '5:20', '12:30 4', '10/20', '2024-01-05', '1.2', '-----', '|---|---|', '====', '8x8'])(
    'the line %s once, as neither a row nor a key',
    (line) => {
      expectOnly(`${line}\n1 2 1 3 4\n2 1 3 4 2\n3 1 2 2 4`, '1:1: error', 'neither a row nor a key')
      expectOnly(
        `1,2,1,3,4\n2,1,3,4,2\n3,1,2,2,4\n${line},,,,`.replace(/(?<=[-=|]),+$/, ''),
        '4:1: error',
        'neither a row',
      )
    },
  )

  test('a slip in an array, at its place', () => expectOnly('[[1,1,2,1],\n [2,3,q,4]]', '2:7: error', 'is not a cell'))

  test('numbers along the edges that may be a table’s own', () => {
    expectOnly(',0,1,2\n0,3,3,2\n1,2,1,3\n2,1,2,1', '1:1: warning', 'were read as cells')
  })

  test('every fault of a file at once, in order', () => {
    const places = problemsIn('colors: 2\nmoves: many\n1 1 2 q').map((problem) => problem.split(': ')[0])
    expect(places).toEqual(['1:9', '2:8', '3:7'])
  })
})

describe('a grid is mended, with a warning that says where,', () => {
  test.each([
    ['matches', '1 1 1 2\n2 3 4 4\n3 4 2 1\n4 2 3 4', '1:5'],
    ['no move', '1 2 3 4\n3 4 1 2\n1 2 3 4\n3 4 1 2', ''],
  ])('if it starts with %s', (fault, grid, place) => {
    const level = load(grid)
    const written = rows(grid).join(' ').split(' ')
    const changed = level.board.cells.filter((cell, index) => String(level.board.kindAt(cell)) !== written[index])
    expect(changed).toHaveLength(1)
    expectOnly(grid, place, `starts with ${fault}, which was mended by re-rolling ${level.board.nameOf(changed[0])}`)
    const game = swapGame(level, NUMBERS, 7)
    expect([hasMatch(game.board, false), game.isDeadEnd, game.position().board]).toEqual([
      false,
      false,
      writeGrid(level.board),
    ])
  })
})
