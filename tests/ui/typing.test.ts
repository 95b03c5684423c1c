import { expect, test } from 'vitest'
import { TextField } from '../../engine/ui/text-field.ts'
import { Typing } from '../../engine/ui/typing.ts'

const key = (name, down = true) => ({ type: 'key', key: name, down, shift: false }) as const
const letter = (text) => ({ type: 'text', text }) as const

test('the key that leads to a field types nothing there, and the next one does', () => {
  const [typing, field] = [new Typing(), new TextField('kept', 9)]
  typing.handle(key('s'), undefined)
  for (const event of [letter('s'), letter('s'), key('s', false)]) typing.handle(event, field)
  expect(field.text).toBe('kept')
  expect([key('s'), letter('s')].map((event) => typing.handle(event, field))).toEqual([true, true])
  expect(field.text).toBe('s')
})

test('text that comes with no key, as from an input method, is typed from the first letter', () => {
  const [typing, field] = [new Typing(), new TextField('', 9, { upperCase: true })]
  typing.handle({ type: 'pointer', phase: 'up', x: 0, y: 0, touch: false }, undefined)
  typing.handle(letter('é'), field)
  expect(field.text).toBe('É')
})

test('a held key stops repeating once its field loses the focus', () => {
  const [typing, field] = [new Typing(), new TextField('abc', 9)]
  typing.handle(key('left'), field)
  expect(typing.active).toBe(true)
  typing.handle(key('left', false), undefined)
  expect([typing.active, field.active]).toEqual([false, false])
})
