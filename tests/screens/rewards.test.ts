import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { text, textures } from '../../defaults.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { Canvas } from '../../engine/ui/canvas.ts'
import { memoryBox, playLevel } from './driver.ts'
import { HANDS } from './hands.ts'
import { GRID, pairAt, twinOf } from './moves.ts'
import { film, nextFrame } from './watching.ts'

const layer = (name, rows) => `[${name}]\n${rows.map((row) => [...row].join(' ')).join('\n')}`
const isLeftOf = (game) => (item) => item.x < (game.screen.board ?? game.screen.wells[0]).x
const isCaption = ({ method }) => method === 'caption'
const distinct = (values) => values.filter((value, index) => value !== undefined && value !== values[index - 1])

/** The numbers that the first goal's counter goes through, and the most things that are seen flying at once. */
function collecting(game, picture: RegExp) {
  const frames = film(game, 3)
  const icon = frames[0].filter(isLeftOf(game)).find(({ what }) => picture.test(what))
  const counts = frames.map(
    (frame) => frame.find(({ method, x, y }) => method === 'text' && Math.abs(x - icon.x) < 2 && y > icon.y)?.what,
  )
  const flying = frames.map((frame) =>
    frame.filter((item, at) => frame[at - 1]?.what === textures.glow && picture.test(item.what)),
  )
  const last = flying.findLast(({ length }) => length > 0).at(-1)
  expect(Math.hypot(last.x - icon.x, last.y - icon.y)).toBeLessThan(40)
  return { counts: distinct(counts), flying: Math.max(...flying.map(({ length }) => length)) }
}

test('collected pieces fly to their goal, which counts them as they land', async () => {
  const game = await playLevel(`goals: collect 50 star, score 9000\n${GRID}`)
  game.clickCells('d3', 'c3')
  const { counts, flying } = collecting(game, new RegExp(`^${textures.pieces[0]}$`))
  expect(flying).toBe(6)
  expect(counts.length).toBeGreaterThan(3)
  expect([counts[0], counts.at(-1)]).toEqual(['50', '44'])
})

test('so do blockers, and no more pieces than the goal still needs', async () => {
  const jelly = await playLevel(
    `goals: clear jelly, score 9000\n${GRID}\n${layer('jelly', ['00101', '00200', '10000', '00000'])}`,
  )
  jelly.clickCells('d3', 'c3')
  expect(collecting(jelly, /^jelly/).flying).toBe(2)
  const few = await playLevel(`goals: collect 2 star, score 9000\n${GRID}`)
  few.clickCells('d3', 'c3')
  expect(collecting(few, new RegExp(`^${textures.pieces[0]}$`)).flying).toBe(2)
})

test('so do germs', async () => {
  const game = await playLevel('mode: capsules\ngoals: clear\nqueue: 11 22\n\n. . 1 . . .\n. . 1 . . 2')
  await pairAt(game, 0)
  game.press('space')
  expect(collecting(game, /germ/)).toMatchObject({ flying: 2 })
})

/** How many things with this picture fly at once, if the last of them ends up on the panel. */
function flownToPanel(game, picture: RegExp) {
  const flying = film(game, 3).map((frame) =>
    frame.filter((item, at) => frame[at - 1]?.what === textures.glow && picture.test(item.what)),
  )
  const last = flying.flat().at(-1)
  return last && isLeftOf(game)(last) ? Math.max(...flying.map(({ length }) => length)) : 0
}

test('so do the pieces of a board that is to be cleared, and the paint that is to cover one', async () => {
  const game = await playLevel('mode: tap\nrefill: no\ngoals: clear board\n1 1 1 2\n3 3 2 2')
  game.clickCells('a1')
  expect(flownToPanel(game, /^block-star$/)).toBe(3)

  const box = memoryBox()
  box.write(
    'mechanics/paint.mech',
    'type: blocker\nplace: under\nhit-by: match\nbreaks: no\nwhen-hit: spread to the match',
  )
  box.write('textures/paint.png', readFileSync(join(packageRoot, 'textures/spark.png')))
  const level = box.write(
    'levels/a.lvl',
    `goals: cover paint\n${GRID}\n${layer('paint', ['00000', '00000', '10000', '00000'])}`,
  )
  const painting = await box.start({ level })
  painting.clickCells('d3', 'c3')
  expect(flownToPanel(painting, /^paint/)).toBeGreaterThan(1)
})

test.each([
  ['drop', 'clear', '11 22', 4],
  ['drop', 'chain 2', '11 22', 4],
  ['columns', 'score 9000', '111 222', 5],
])('so does what pops in %s, for the goal %s', async (mode, goal, queue, count) => {
  const game = await playLevel(`mode: ${mode}\ngoals: ${goal}\nqueue: ${queue}\n\n. . 1 . . .\n. . 1 . . 2`)
  await pairAt(game, 0)
  game.press('space')
  expect(flownToPanel(game, /-red$/)).toBe(count)
})

test('what flies passes under the praise', async () => {
  const game = await playLevel(`mode: tap\ngoals: collect 90 star\n${'1 1 1 1 1 1\n'.repeat(4)}2 3 2 3 2 3`)
  game.clickCells('a1')
  const frame = film(game, 0.8).findLast((items) => items.some(({ what }) => text.cheers.includes(what)))
  const lastFlying = frame.findLastIndex(
    ({ what }, at) => what === 'block-star' && frame[at - 1].what === textures.glow,
  )
  expect(lastFlying).toBeGreaterThan(0)
  expect(frame.findIndex(({ what }) => text.cheers.includes(what))).toBeGreaterThan(lastFlying)
})

test('praise grows with the feat', async () => {
  const praiseFor = async (rows) => {
    const board = Array.from({ length: 8 }, (_, row) =>
      row < rows ? '1 1 1 1 1 1 1' : row % 2 ? '2 3 2 3 2 3 2' : '3 2 3 2 3 2 3',
    )
    const game = await playLevel(`mode: tap\ntarget: 999999\n${board.join('\n')}`)
    game.clickCells('a1')
    return film(game, 0.8)
      .flat()
      .findLast(({ what }) => text.cheers.includes(what))
  }
  const praises = []
  for (const rows of [1, 2, 3, 5, 8]) praises.push(await praiseFor(rows))
  expect(praises.map((praise) => praise?.what)).toEqual([undefined, ...text.cheers])
  const sizes = praises.slice(1).map(({ size }) => size)
  expect(sizes).toEqual([...new Set(sizes)].sort((a, b) => a - b))
})

test('the letters of points and praise are ready before a cascade', async () => {
  const prepare = vi.spyOn(Canvas.prototype, 'prepareLetter')
  onTestFinished(() => void vi.restoreAllMocks())
  const game = await playLevel(`mode: tap\ntarget: 999999\n${'1 1 1 1 1 1 1\n'.repeat(8)}`)
  film(game, 2)
  const prepared = prepare.mock.calls.flatMap(([what, index, { size }]) => (index === 0 ? { what, size } : []))
  expect(prepared.map(({ what }) => what)).toEqual(['1,234,567,890', ...text.cheers])
  game.clickCells('a1')
  const shown = film(game, 0.8).flat()
  expect(shown.findLast(({ what }) => text.cheers.includes(what))).toMatchObject(prepared.at(-1))
})

test('no points or call-out ever lie on others', async () => {
  const source = 'size: 14x14\ncolors: 3\nspecials: yes\ntarget: 999999999'
  const game = await playLevel(source)
  game.clickCells(...twinOf(source).game.legalMoves().at(-1).split('-'))
  const frames = film(game, 4).map((frame) => frame.filter(isCaption).filter((item) => !isLeftOf(game)(item)))
  expect(Math.max(...frames.map(({ length }) => length))).toBeGreaterThan(4)
  const touch = (a, b) =>
    a !== b && Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < Math.min(a.size, b.size)
  expect(frames.flatMap((frame) => frame.filter((a) => frame.some((b) => touch(a, b))))).toEqual([])
})

test.each(['swap', 'tap', 'link'])(
  'in %s the cursor is for keys alone, and a hint is outlined over all that lies there',
  async (mode) => {
    const ones = Array(7).fill('1111111')
    const game = await playLevel(`${HANDS[mode].source}\n${layer('jelly', ones)}`)
    const hasCursor = () => nextFrame(game).some(({ what }) => what === textures.cursor)
    game.press('Right')
    expect(hasCursor()).toBe(true)
    await game.click('hint')
    await game.reach('play', ({ hint }) => hint)
    expect(hasCursor()).toBe(false)
    const frame = nextFrame(game).filter((item) => !isLeftOf(game)(item))
    const overPieces = frame.slice(
      frame.findLastIndex(({ what }) => what.startsWith('jelly') || textures.pieces.includes(what)),
    )
    const middle = game.middleOf(game.screen.hint.split('-')[0])
    const side = game.screen.board.width / 7
    const edges = overPieces.filter(
      ({ method, x, y }) => method === 'frame' && Math.abs(Math.hypot(x - middle.x, y - middle.y) - side / 2) < 1,
    )
    expect(edges.length).toBeGreaterThan(1)
    HANDS[mode].point(game)
    await game.reach('play', ({ moves }) => moves === 1)
    expect(hasCursor()).toBe(false)
  },
)

test('the picture of a goal for a lock or a special shows no piece', async () => {
  const game = await playLevel(
    `specials: yes\ngoals: clear lock, collect 2 line\n${GRID}\n${layer('lock', ['00001', '00000', '00000', '00000'])}`,
  )
  const pictures = nextFrame(game)
    .filter(isLeftOf(game))
    .map(({ what }) => what)
  expect(pictures).toContainEqual(expect.stringMatching(/^lock/))
  expect(pictures.filter((what) => textures.pieces.includes(what))).toEqual([])
})
