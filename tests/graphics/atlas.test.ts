import { expect, onTestFinished, test, vi } from 'vitest'
import { Atlas } from '../../engine/graphics/atlas.ts'
import { heightOf, reserve } from '../../engine/graphics/shelves.ts'
import { Texture } from '../../engine/graphics/texture.ts'
import { Random } from '../../game/core/random.ts'
import { differences, inkOf, quarters } from './paint.ts'
import { stage } from './stage.ts'

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

/** Tells how many pictures and letters were asked of the atlas since it last told. */
function countAdded() {
  const add = vi.spyOn(Atlas.prototype, 'add')
  onTestFinished(() => add.mockRestore())
  return () => add.mock.calls.splice(0).length
}

test.each([1, 2, 3, 4, 5])('letters and pictures of mixed sizes fill most of a page, and none touch (%i)', (seed) => {
  const random = new Random(seed)
  const [shelves, placed] = [[], []]
  for (;;) {
    const most = [24, 24, 48, 48, 96, 190][random.below(6)]
    const size = { width: most - random.below(most / 2), height: most - random.below(most / 2) }
    const spot = reserve(shelves, 1024, size)
    if (!spot) break
    placed.push({ ...spot, ...size })
  }
  expect(placed.filter((a) => placed.some((b) => a !== b && overlap(a, b)))).toEqual([])
  expect(Math.max(...placed.map(({ x, width }) => x + width))).toBeLessThanOrEqual(1024)
  expect(Math.max(...placed.map(({ y, height }) => y + height))).toBeLessThanOrEqual(heightOf(shelves))
  expect(heightOf(shelves)).toBeLessThanOrEqual(1024)
  expect(placed.reduce((sum, { width, height }) => sum + width * height, 0) / 1024 ** 2).toBeGreaterThan(0.6)
})

test.each([
  ['grows, and nothing is made again', 800, 0],
  ['starts over in a small window', 600, 5],
])('a page that has filled slowly %s', (_, side, madeAgain) => {
  const { sprites, text, render, frame } = stage()
  const small = new Texture(quarters(64, 64))
  const keepsake = () => {
    sprites.drawFitted(small, 20, 20, 30)
    text.draw('Kept', 50, 50, { size: 40 })
  }
  const expected = render(keepsake)
  for (let count = 0; count < 12; count++)
    frame({ width: side, height: side }, () => sprites.drawFitted(new Texture(quarters(300, 300)), 0, 0, 300))
  const added = countAdded()
  expect(differences(render(keepsake), expected)).toBe(0)
  expect([added(), sprites.drawCalls]).toEqual([madeAgain, 1])
})

test.each([
  [40, 2],
  [20, 8],
])('a prepared letter of size %i enters the atlas %i times, and is then drawn from there', (size, times) => {
  const { text, render } = stage()
  const style = { size, outline: '#f00', align: 'center' } as const
  const added = countAdded()
  const steps = [0, 1, 2, 3, 4].map((index) => [text.prepare('Wo w', index, style), added()])
  expect(steps).toEqual([times, times, 0, times, 0].map((count, index) => [index < 4, count]))
  const shown = render(() => text.draw('Wo w', 100, 50, { ...style, shadow: '#00f', scale: 0.7 }))
  expect(inkOf(shown).left).toBeLessThan(90)
  expect(added()).toBe(0)
})
