import { expect, test } from 'vitest'
import { TextField } from '../../engine/ui/text-field.ts'

test('a held backspace repeats after a pause, until it is let go', () => {
  const field = new TextField('a long tip', 40)
  const key = (name, down) => field.handle({ type: 'key', key: name, down, shift: false })
  const frames = (count) => Array.from({ length: count }, () => field.update(0.045))
  key('end', true)
  key('backspace', true)
  frames(8)
  expect(field.text).toBe('a long ti')
  frames(3)
  key('backspace', false)
  frames(20)
  expect([field.text, field.active]).toEqual(['a long', false])
})
