import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Texture } from '../../engine/graphics/texture.ts'
import { BLUE, differences, GREEN, paint, pixel, quarters, RED } from './paint.ts'
import { PROJECT, stage, WHOLE } from './stage.ts'

function table(roots = []) {
  const { sprites, scenery, post, resources, render } = stage(roots)
  const backdrop = new Texture(quarters(200, 100))
  const frame = ({ floor = '#0008', pieceAt = 20, cover = backdrop, keeps = true } = {}) =>
    render(() => {
      sprites.drawCover(cover, WHOLE)
      if (keeps) scenery.endHere()
      sprites.fill({ x: 10, y: 10, width: 120, height: 60 }, floor)
      if (keeps) scenery.endHere()
      sprites.fill({ x: pieceAt, y: 20, width: 10, height: 10 }, '#ff08')
    })
  return { frame, sprites, post, resources }
}

test('scenery that stays the same is drawn twice and then copied, with the same pixels', () => {
  const { frame, sprites } = table()
  const expected = [20, 30, 40, 50].map((pieceAt) => frame({ pieceAt, keeps: false }))
  const calls = [20, 30, 40, 50].map((pieceAt, index) => {
    expect(differences(frame({ pieceAt }), expected[index])).toBe(0)
    return sprites.drawCalls
  })
  expect(calls).toEqual([3, 4, 2, 2])
})

test.each([
  ['a colour', { floor: '#00f' }, BLUE],
  ['a picture', { floor: '#0001', cover: new Texture(paint(200, 100, () => GREEN)) }, [0, 238, 0, 255]],
])('a change of %s shows at once, and stays', (_, change, color) => {
  const { frame } = table()
  for (let i = 0; i < 3; i++) frame({ floor: '#0001' })
  for (let i = 0; i < 3; i++) expect(pixel(frame(change), 60, 40)).toEqual(color)
})

test('kept scenery shakes with the rest', () => {
  const { frame, post } = table()
  post.shake(10, 0.5)
  const expected = frame({ keeps: false })
  for (let i = 0; i < 3; i++) expect(differences(frame(), expected)).toBe(0)
})

test('a replaced sprite shader acts on scenery once, from the moment that it is saved', () => {
  const root = mkdtempSync(join(tmpdir(), 'm3engine-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const { frame, resources } = table([root])
  for (let i = 0; i < 3; i++) expect(pixel(frame(), 5, 5)).toEqual(RED)

  const path = join(root, 'shaders/sprite.frag')
  mkdirSync(join(root, 'shaders'))
  writeFileSync(path, readFileSync(join(PROJECT, 'shaders/sprite.frag'), 'utf8').replace('v_uv) *', 'v_uv).bgra *'))
  resources.refresh([path])
  for (let i = 0; i < 3; i++) expect(pixel(frame(), 5, 5)).toEqual(BLUE)
})
