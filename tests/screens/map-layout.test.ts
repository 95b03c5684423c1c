import fc from 'fast-check'
import { expect, test } from 'vitest'
import { distance } from '../../engine/geometry.ts'
import { MapLayout, SIGN } from '../../game/shell/journey/map/layout.ts'
import { Planting } from '../../game/shell/journey/map/planting.ts'
import { SEED } from '../seed.ts'

const chapterOf = (count, id, keys = {}) => ({
  id,
  name: id,
  levelsBefore: 0,
  entries: Array.from({ length: count }, (_, index) => ({ key: `${id}-${index}`, number: index + 1 })) as never[],
  ...keys,
})
const pairsOf = (items) => items.flatMap((item, index) => items.slice(0, index).map((other) => [item, other]))

test('in any window, levels are in reach and apart, and nothing is planted on them', () => {
  const chapters = fc.array(fc.record({ count: fc.integer({ min: 1, max: 25 }), isOptional: fc.boolean() }), {
    minLength: 1,
    maxLength: 4,
  })
  const check = (plan, width) => {
    const made = plan.map(({ count, isOptional }, index) => chapterOf(count, `c${index}`, { isOptional }))
    const layout = new MapLayout(made, { width, height: 720 }, () => undefined)
    const { stops, lands } = layout
    const things = lands.flatMap((land) =>
      new Planting(layout, land, ['tree'], ['mill']).within(land.top, land.bottom).flatMap(({ things }) => things),
    )
    expect(stops.length).toBe(made.flatMap(({ entries }) => entries).length)
    expect(
      stops.filter(
        ({ x, y, size, land }) =>
          x < size / 2 || x > width - size / 2 || y - size < land.top || y + size > land.sign.y - SIGN.height / 2,
      ),
    ).toEqual([])
    expect(pairsOf(stops).filter(([a, b]) => distance(a, b) < 1.3 * a.size)).toEqual([])
    expect(
      things.filter((thing) => stops.some((stop) => distance(stop, thing) < 0.4 * (stop.size + thing.size))),
    ).toEqual([])
    expect(stops.filter((stop) => !layout.stopsWithin(stop.y + 40, stop.y + 700).includes(stop))).toEqual([])
    for (const stop of stops)
      expect([layout.pointAt(stop.knot), layout.stopFrom(stop.knot - 0.5)]).toEqual([{ x: stop.x, y: stop.y }, stop])
  }
  fc.assert(fc.property(chapters, fc.integer({ min: 540, max: 2600 }), check), { seed: SEED, numRuns: 25 })
})

function sharesOnPicture(count, points, isMirrored = false) {
  const layout = new MapLayout(
    [chapterOf(count, 'a', { points })],
    { width: 800, height: 720 },
    () => ({ width: 100, height: 200 }),
    isMirrored,
  )
  const { x, y, width, height } = layout.lands[0].picture
  return layout.stops.map((stop) =>
    [(stop.x - x) / width, (stop.y - y) / height].map((share) => Math.round(100 * share)).join(' '),
  )
}

test("levels stand on a designer's points, or along them if the counts differ", () => {
  const points = [
    { x: 0.2, y: 0.8 },
    { x: 0.2, y: 0.5 },
    { x: 0.8, y: 0.5 },
  ]
  expect(sharesOnPicture(3, points)).toEqual(['20 80', '20 50', '80 50'])
  expect(sharesOnPicture(5, points)).toEqual(['20 80', '20 65', '20 50', '50 50', '80 50'])
  expect(sharesOnPicture(1, points)).toEqual(['20 80'])
  // The canvas mirrors them back, and the picture not at all.
  expect(sharesOnPicture(3, points, true)).toEqual(['80 80', '80 50', '20 50'])
})
