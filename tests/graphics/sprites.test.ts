import { expect, test } from 'vitest'
import { shrink } from '../../engine/graphics/image.ts'
import { Particles } from '../../engine/graphics/particles.ts'
import { Texture } from '../../engine/graphics/texture.ts'
import { BLACK, BLUE, colorsIn, differences, GREEN, inkOf, paint, pixel, quarters, RED, WHITE } from './paint.ts'
import { stage, WHOLE } from './stage.ts'

const solid = (color, side = 192) => new Texture(paint(side, side, () => color))

test('a sprite is upright, turns clockwise and scales about its centre', () => {
  const { sprites, render } = stage()
  const texture = new Texture(quarters(64, 64))
  const upright = render(() => sprites.draw(texture, 50, 50, 40, 20, { scale: 2 }))
  expect(inkOf(upright)).toEqual({ left: 10, top: 30, right: 90, bottom: 70 })
  expect([pixel(upright, 20, 35), pixel(upright, 80, 35), pixel(upright, 20, 65)]).toEqual([RED, GREEN, BLUE])
  const turned = render(() => sprites.draw(texture, 50, 50, 80, 80, { rotation: Math.PI / 2 }))
  expect(pixel(turned, 80, 20)).toEqual(RED)
})

test('tint, alpha and additive light blend in one draw call with text', () => {
  const { sprites, text, render } = stage()
  const white = solid(WHITE)
  const image = render(() => {
    sprites.fill(WHOLE, '#00f')
    sprites.draw(white, 10, 10, 20, 20, { color: '#ff0000', alpha: 0.2 })
    text.draw('Hi', 100, 50, { size: 20 })
    sprites.draw(white, 30, 10, 20, 20, { color: '#00ff0033', additive: true })
  })
  expect([pixel(image, 10, 10), pixel(image, 30, 10)]).toEqual([
    [51, 0, 204, 255],
    [0, 51, 255, 255],
  ])
  expect(sprites.drawCalls).toBe(1)
  expect(() => render(() => sprites.fill(WHOLE, 'red'))).toThrow('"red" is not a colour')
})

test.each([3, 7, 25, 300])('tiles of %i pixels show neither seams nor their neighbours in the atlas', (size) => {
  const { sprites, render } = stage()
  const [before, tile, after] = [solid(RED), solid(GREEN), solid(BLUE)]
  const image = render(() => {
    for (const texture of [before, tile, after]) sprites.drawFitted(texture, 0, 0, size)
    for (let x = 0; x < WHOLE.width; x += size) {
      for (let y = 0; y < WHOLE.height; y += size) sprites.drawFitted(tile, x + size / 2, y + size / 2, size)
    }
  })
  expect(colorsIn(image)).toEqual([GREEN.join()])
})

test.each([6, 41, 99])('a white disc of %i pixels leaves no dark fringe on white', (size) => {
  const { sprites, render } = stage()
  const disc = new Texture(paint(64, 64, (x, y) => (Math.hypot(x - 32, y - 32) < 28 ? WHITE : [0, 0, 0, 0])))
  const image = render(() => {
    sprites.fill(WHOLE, '#fff')
    sprites.drawFitted(disc, 50.3, 50.3, size)
  })
  expect(Math.min(...new Set(image.data))).toBeGreaterThanOrEqual(254)
})

test('fine stripes drawn small average to grey', () => {
  const { sprites, render } = stage()
  const stripes = new Texture(paint(256, 256, (x) => (x % 2 ? WHITE : BLACK)))
  const image = render(() => sprites.drawFitted(stripes, 10, 10, 14))
  for (let x = 3; x < 17; x++) expect(Math.abs(pixel(image, x, 10)[0] - 128)).toBeLessThan(8)
})

test('a fitted sprite keeps its shape, and a cover is cropped', () => {
  const { sprites, render } = stage()
  const tall = new Texture(paint(30, 60, (_, y) => (y < 10 || y >= 50 ? RED : y < 30 ? GREEN : BLUE)))
  expect(inkOf(render(() => sprites.drawFitted(tall, 50, 50, 80)))).toEqual({
    left: 30,
    top: 10,
    right: 70,
    bottom: 90,
  })
  for (const rect of [WHOLE, { x: 20, y: 10, width: 60, height: 40 }]) {
    const image = render(() => sprites.drawCover(tall, rect))
    const { left, top, right, bottom } = inkOf(image)
    expect({ x: left, y: top, width: right - left, height: bottom - top }).toEqual(rect)
    expect([pixel(image, left, top), pixel(image, right - 1, bottom - 1)]).toEqual([GREEN, BLUE])
  }
})

test('a frame keeps its corners while its middle stretches', () => {
  const { sprites, render } = stage()
  const isCorner = (at) => at < 24 || at >= 40
  const frame = new Texture(paint(64, 64, (x, y) => (isCorner(x) && isCorner(y) ? RED : BLUE)))
  const image = render(() => sprites.drawFrame(frame, WHOLE, 24))
  expect([pixel(image, 23, 23), pixel(image, 176, 76)]).toEqual([RED, RED])
  expect([pixel(image, 30, 5), pixel(image, 5, 30), pixel(image, 100, 50)]).toEqual([BLUE, BLUE, BLUE])
})

test('clips and groups nest, and cut a turned sprite without moving it or ending the batch', () => {
  const { sprites, render } = stage()
  const texture = new Texture(quarters(64, 64))
  const drawTurned = (x) => sprites.drawFitted(texture, x, 50, 70, { rotation: 0.6 })
  const whole = render(() => drawTurned(100))
  const cut = render(() =>
    sprites.clipped({ x: 0, y: 15, width: 135, height: 70 }, () =>
      sprites.group({ x: 30 }, () => sprites.clipped({ ...WHOLE, x: 35 }, () => drawTurned(70))),
    ),
  )
  expect(sprites.drawCalls).toBe(1)
  expect(inkOf(cut)).toEqual({ left: 65, top: 15, right: 135, bottom: 85 })
  const expected = paint(200, 100, (x, y) => (x >= 65 && x < 135 && y >= 15 && y < 85 ? pixel(whole, x, y) : BLACK))
  expect(differences(cut, expected, 8)).toBeLessThan(8)

  const faded = render(() =>
    sprites.group({ alpha: 0.5 }, () => sprites.group({ alpha: 0.4 }, () => sprites.fill(WHOLE, '#fff'))),
  )
  expect(colorsIn(faded)).toEqual(['51,51,51,255'])
})

test('nothing is lost when the atlas or the batch fills up in mid-frame', () => {
  const { sprites, text, render } = stage()
  const [red, large] = [solid(RED), new Texture(quarters(1000, 1000))]
  const keepsake = () => {
    sprites.drawFitted(red, 20, 20, 30)
    text.draw('Kept', 50, 50, { size: 20 })
  }
  const expected = render(keepsake)
  const crowded = render(() => {
    keepsake()
    for (let size = 300; size < 384; size += 2) text.draw('MWQ@&%', 0, -999, { size })
    for (const size of [400, 600, 900]) sprites.drawFitted(large, -999, 0, size)
    for (let i = 0; i < 20_000; i++) sprites.drawFitted(red, 20, 20, 30)
  })
  expect(sprites.drawCalls).toBeGreaterThan(3)
  expect(differences(crowded, expected)).toBe(0)
  expect(differences(render(keepsake), expected)).toBe(0)
  expect(sprites.drawCalls).toBe(1)
})

test('a shake moves the scene without black edges, and costs a draw call only while it lasts', () => {
  const { sprites, post, render } = stage()
  const backdrop = solid(BLUE)
  const scene = () => {
    sprites.drawCover(backdrop, WHOLE)
    sprites.fill({ x: 50, y: 20, width: 1, height: 1 }, '#f00')
  }
  post.shake(10, 0.5)
  post.shake(2, 5)
  const shaken = render(scene)
  expect(pixel(shaken, 60, 20)).toEqual(RED)
  expect(colorsIn(shaken)).toEqual([BLUE.join(), RED.join()])
  render(scene)
  expect(sprites.drawCalls).toBe(3)
  post.update(0.5)
  expect(post.active).toBe(false)
  expect(pixel(render(scene), 50, 20)).toEqual(RED)
  expect(sprites.drawCalls).toBe(2)
})

test.each([
  ['at its own size', 16, {}],
  ['enlarged', 90, {}],
  ['shrunk', 9, {}],
  ['turned', 60, { rotation: 0.7 }],
  ['mirrored', -50, {}],
])('leaving out the clear margins of a sprite changes no pixel: %s', (_, width, style) => {
  const { sprites, render } = stage()
  const isInk = (x, y) => x >= 3 && x < 9 && y >= 6 && y < 15
  const draw = (corner) => {
    const texture = new Texture(
      paint(16, 16, (x, y) => (isInk(x, y) ? RED : x === y && x % 15 === 0 ? corner : [0, 0, 0, 0])),
    )
    return render(() => sprites.draw(texture, 100.3, 50.6, width, Math.abs(width), style))
  }
  // Black corners do not show on black, but they leave nothing to trim.
  const [trimmed, whole] = [draw([0, 0, 0, 0]), draw(BLACK)]
  expect(colorsIn(whole)).toContain(RED.join())
  expect(differences(trimmed, whole, 2)).toBe(0)
})

test('a rehearsed shake takes its pass, moves nothing and leaves nothing running', () => {
  const { sprites, post, render } = stage()
  const scene = () => sprites.fill({ x: 50, y: 20, width: 1, height: 1 }, '#f00')
  post.rehearse(() => expect(pixel(render(scene), 50, 20)).toEqual(RED))
  expect(sprites.drawCalls).toBe(2)
  render(scene)
  expect([sprites.drawCalls, post.active]).toEqual([1, false])
})

test('halving gives the rounded mean of each four pixels', () => {
  const image = paint(6, 4, (x, y) => [255 - x, 60 * y, (x * y * 97) % 256, 255])
  const mean = (x, y, channel) =>
    [0, 1, 2, 3].reduce((sum, i) => sum + pixel(image, 2 * x + (i & 1), 2 * y + (i >> 1))[channel], 0) / 4
  expect(shrink(image, 3, 2)).toEqual(
    paint(3, 2, (x, y) => [0, 1, 2, 3].map((channel) => Math.round(mean(x, y, channel)))),
  )
})

test.each([
  [37, 23],
  [64, 5],
  [3, 61],
  [130, 100],
])('a picture brought to %ix%i has the mean of the area under each pixel', (width, height) => {
  const image = paint(65, 50, (x, y) => [255 - x, 5 * y, (x * y * 97) % 256, 255])
  const share = (at, index, span) =>
    Math.max(0, Math.min(at + 1, (index + 1) * span) - Math.max(at, index * span)) / span
  const mean = (x, y, channel) => {
    let sum = 0
    for (let at = 0; at < 65 * 50; at++)
      sum += image.data[4 * at + channel] * share(at % 65, x, 65 / width) * share(Math.floor(at / 65), y, 50 / height)
    return Math.round(sum)
  }
  const shrunk = shrink(image, width, height)
  const exact = paint(width, height, (x, y) => [0, 1, 2].map((channel) => mean(x, y, channel)).concat(255))
  expect(differences(shrunk, exact, 2)).toBe(0)
  expect(shrunk.data.every((value, at) => at % 4 < 3 || value === 255)).toBe(true)
})

test('particles fly, fall and die, and a full pool takes new ones', () => {
  const { sprites, render } = stage()
  const particles = new Particles(8)
  const burst = {
    texture: solid(WHITE),
    x: 20,
    y: 20,
    count: 50,
    speed: 500,
    size: 6,
    life: 1,
    spread: 0,
    gravity: 2000,
  }
  particles.burst({ ...burst, color: '#f00' })
  particles.burst({ ...burst, color: '#0f0' })
  particles.update(0.2)
  const image = render(() => particles.draw(sprites))
  expect(colorsIn(image)).toEqual([BLACK.join(), GREEN.join()])
  expect(inkOf(image).left).toBeGreaterThan(50)
  expect(inkOf(image).top).toBeGreaterThan(55)
  particles.update(0.81)
  expect(particles.active).toBe(false)
})
