import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

// These run the built package, which `npm test` brings up to date first.
const ROOT = new URL('../../', import.meta.url)
const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: fileURLToPath(ROOT), encoding: 'utf8' })
const read = (path: string) => readFileSync(new URL(path, ROOT), 'utf8')

test('the example adds a special that clears both diagonals', () => {
  expect(node('examples/cross-special.mjs')).toBe('cross hit a1 e1 b2 d2 c3 b4 d4 a5 e5\n')
})

test('the page shows the example as it is', () => {
  expect(read('docs/library.md')).toContain(read('examples/cross-special.mjs'))
})

test('the package exports just what it promises, and loads where native addons are forbidden', () => {
  const script = `console.log(Object.keys(await import('m3engine')).join(' '))`
  expect(node('--no-addons', '--input-type=module', '--eval', script).trim()).toBe(
    'InputError LevelError loadLevel openWindow registerBlocker registerGoal registerProp registerSpecial startGame',
  )
})
