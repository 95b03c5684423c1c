import { expect, test } from 'vitest'
import { memoryBox } from '../screens/driver.ts'
import { GRID, TWO_STEP } from '../screens/moves.ts'

async function play(source, options = {}, companion = 'rival-easy') {
  const box = memoryBox()
  box.write('constants.ts', `export const constants = { companion: '${companion}' }`)
  return box.start({ level: box.write('levels/a.lvl', source), ...options })
}

const moodsOf = (game) => game.events.flatMap(({ faces }) => faces?.[0].mood ?? [])
const overlap = (a, b) =>
  a.x < b.x + b.width - 1 && b.x < a.x + a.width - 1 && a.y < b.y + b.height - 1 && b.y < a.y + a.height - 1

test('the companion cheers a move, and worries as the moves run out', async () => {
  const game = await play(`moves: 4\ntarget: 99999\n${GRID}`)
  expect(moodsOf(game)).toEqual([])
  game.clickCells('d3', 'c3')
  await game.reach('play', ({ faces }) => faces[0].mood === 'think')
  expect(moodsOf(game)[0]).toMatch(/happy|wow/)
})

test('a game that names no companion, or one with no picture, has none', async () => {
  for (const name of ['', 'nobody']) expect((await play(GRID, {}, name)).screen).not.toHaveProperty('faces')
})

const SIZES = [
  [1120, 720],
  [480, 960],
  [480, 854],
]

test.each(SIZES)(
  'at %ix%i the companion and the rival are seen, and cover no board or button',
  async (width, height) => {
    for (const [source, count] of [
      ['size: 8x8', 1],
      [TWO_STEP, 1],
      ['mode: drop\nplayers: 2', 2],
    ]) {
      const game = await play(source, { windowSize: { width, height } })
      const { faces, board, wells = [board], widgets } = await game.reach('play', ({ faces }) => faces?.[0].width)
      expect(faces.map(({ who }) => who)).toEqual(['rival-easy', 'rival-normal'].slice(0, count))
      for (const face of faces) {
        expect(face.width).toBeGreaterThan(30)
        expect([...wells, ...widgets, ...faces].filter((rect) => rect !== face && overlap(rect, face))).toEqual([])
      }
    }
  },
)
