import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { writeGrid, writeLayers } from '../../game/grid/rules/notation.ts'
import { swapGame } from '../../game/modes/swap/game.ts'
import { load, NUMBERS, problemsIn } from './play.ts'

const FIXTURES = new URL('../fixtures/levels/', import.meta.url)
const fixture = (path: string) => readFileSync(new URL(path, FIXTURES))

function meaningOf(content: string | Uint8Array) {
  const level = load(content)
  const { name, moves, stars, props, board, flow } = level
  const goals = swapGame(level, NUMBERS, 1).tally.goals
  const portals = flow.portals.map(({ from, to }) => [from, to])
  return { name, moves, stars, props, goals, portals, grid: writeGrid(board), layers: writeLayers(board) }
}

describe('a level with keys and a layer', () => {
  test('is read as it is written', () => {
    expect(meaningOf(fixture('clean.lvl'))).toMatchObject({
      name: 'Café, by Night',
      moves: 25,
      stars: [12000, 15000, 20000],
      props: { hammer: 2, 'free-swap': 1 },
      goals: [6, 20, 12000],
      grid: ['1 ? 3h ? 0', '? * ? ? 2', '? ? ? X 4t9', '2 ? ? ? ?'],
      layers: { jelly: ['0 1 1 0 0', '0 2 2 0 0', '0 0 0 0 1', '1 0 0 0 0'] },
    })
  })

  test.each(readdirSync(new URL('same-as-clean', FIXTURES)))('means the same as %s', (file) => {
    expect(meaningOf(fixture(`same-as-clean/${file}`))).toEqual(meaningOf(fixture('clean.lvl')))
  })

  test('means the same in any encoding and with any line ends', () => {
    const text = fixture('clean.lvl').toString()
    const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le')
    const forms = [`\ufeff${text}`, text.replaceAll('\n', '\r\n'), text.replaceAll('\n', '\r'), text.normalize('NFD')]
    for (const bytes of [...forms.map((form) => Buffer.from(form)), utf16(), utf16().swap16()]) {
      expect([meaningOf(bytes), problemsIn(bytes)]).toEqual([meaningOf(text), []])
    }
    expect(meaningOf(Buffer.from(text, 'latin1'))).toEqual(meaningOf(text))
    expect(problemsIn(Buffer.from(text, 'latin1'))).toEqual([expect.stringMatching(/^1:1: warning: .*Windows-1252/)])
  })
})

const GRID = '1 1 2 1\n2 3 0 4\n3 4 1 2'

test.each([
  '1121\n2304\n3412',
  '1,1,2,1\n2,3,,4\n3,4,1,2',
  ';1;1;;2;1;\n;2;3;;;4;\n;;;;;;\n;3;4;;1;2;',
  '\t1\t1\t2\t1\n\t2\t3\t\t4\n\t3\t4\t1\t2',
  '"1","1","2","1"\n"2","3","","4"\n"3","4","1","2"',
  '"1 1 2 1"\n"2 3 . 4"\n"3 4 1 2"',
  '| 1 | 1 | 2 | 1 |\n| 2 | 3 |   | 4 |\n| 3 | 4 | 1 | 2 |',
  '1.0,1.0,2.0,1.0\n02,03,00,04\n3.00E+00,4,1,2',
  '１　１　２　１\n2\u00a03\u00a00\u00a04\n3 4 1 2 # the last row',
  '[1,1,2,1],\n[2,3,0,4],\n[3,4,1,2],',
  '[1 1 2 1]\n[2 3 . 4] # the middle\n[3 4 1 2]',
  '[[1, 1, 2, 1], [2, 3, 0, 4], [3, 4, 1, 2]]',
  JSON.stringify(
    [
      [1, 1, 2, 1],
      [2, 3, 0, 4],
      [3, 4, 1, 2],
    ],
    undefined,
    2,
  ),
  "const board: string[][] = [\n  ['1', '1', '2', '1'], // top\n  ['2', '3', '', '4'],\n  ['3', '4', '1', '2'],\n];",
  'int[,] board = new int[,] {\n  { 1, 1, 2, 1 },\n  { 2, 3, 0, 4 },\n  { 3, 4, 1, 2 }\n};',
  'grid = ((1, 1, 2, 1),\n        (2, 3, 0, 4),\n        (3, 4, 1, 2))',
  '[\n  "1121",\n  "2304",\n  "3412"\n]',
  '[1][1][2][1]\n[2][3][ ][4]\n[3][4][1][2]',
  'A,B,C,D\n1,1,2,1\n2,3,0,4\n3,4,1,2',
  ',A,B,C,D\n1,1,1,2,1\n2,2,3,0,4\n3,3,4,1,2',
  'Row,A,B,C,D\n1,1,1,2,1\n2,2,3,0,4\n3,3,4,1,2',
  '  a b c d\n1 1 1 2 1\n2 2 3 0 4\n3 3 4 1 2',
  'Column 1;Column 2;Column 3;Column 4\n1;1;2;1\n2;3;0;4\n3;4;1;2',
  `\`\`\`text\n${GRID}\n\`\`\``,
])('the grid %j is read', (text) => {
  expect([meaningOf(text), problemsIn(text)]).toEqual([meaningOf(GRID), []])
})

test.each([
  '1200000',
  '1,200,000',
  '1.200.000',
  '1 200 000',
  '1\u202f200\u202f000',
  "1'200'000",
  '1’200’000',
  '12,00,000',
  '120,0000',
])('%s is a whole number, wherever it stands', (number) => {
  for (const line of [`target: ${number}`, `target;"${number}"`, `goals: score ${number}`]) {
    expect(meaningOf(`${line}\n${GRID}`).goals).toEqual([1_200_000])
  }
  expect(load(`stars: 5; ${number}; ${number}\n${GRID}`).stars).toEqual([5, 1_200_000, 1_200_000])
})

test.each([
  'Level 1',
  'Level 1, 10 x 10',
  'Level #2',
  'Level # 2',
  'Chapter 2: The Well',
  '3 in a row',
  '1st try',
  'Level100000',
  'Über den Fluß',
  'Уровень 3',
  '第一关',
  'पहला स्तर',
  '🍒 Cherries!',
  'Rock "n" roll',
  '[WIP] Bridge',
])('the first line %s is a title', (title) => {
  expect(load(`${title}\n${GRID}`)).toMatchObject({ name: title, warnings: [] })
  expect(load(`"${title.replaceAll('"', '""')}",,,\n${GRID}`).name).toBe(title)
})

test.each(['1 l 2 1', '1ll1', 'XOOX', '1 one 2 1', 'NaN,1,2,1', 'about 1,1,2,1', '3hv 1bt 2 1'])(
  'the first line %s is a row with a slip, and no title',
  (row) => expect(problemsIn(`${row}\n${GRID}`)[0]).toMatch(/^1:\d+: error: /),
)

test('a layer may be written as arrays too', () => {
  const arrays = '[[1,1,2,1],\n[2,3,0,4],\n[3,4,1,2]]\n[jelly]\n[1,0,0,0],\n[0,0,0,2],\n[0,0,0,0]'
  expect(meaningOf(arrays)).toEqual(meaningOf(`${GRID}\n[jelly]\n1000\n0002\n0000`))
})

test('a key without its colon is no title', () => {
  expect(load(`Gravity up\n${GRID}`).flow.gravity).toBe('up')
  expect(load(`props hammer\n${GRID}`).props).toEqual({ hammer: 1 })
  expect(load(`Specials YES\n${GRID}`).makeable).toHaveLength(5)
})

test('a title that starts with a key says how it was read', () => {
  expect(load(`Gravity Well\n${GRID}`).name).toBe('Gravity Well')
  expect(problemsIn(`Gravity Well\n${GRID}`)).toEqual([expect.stringMatching(/^1:1: warning: .*level's name/)])
})

test.each([
  ['90', 90],
  ['90 s', 90],
  ['1:30', 90],
  ['2 min', 120],
])('the time %s is %i seconds', (time, seconds) => expect(load(`time: ${time}\n${GRID}`).seconds).toBe(seconds))

test.each([
  ['size: 6x4', 5],
  ['1 1 2 1', 4],
  ['1 1 7 1', 7],
])('%j has %i colours', (text, colors) => expect(load(text).colors).toBe(colors))
