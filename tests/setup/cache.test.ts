import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { runInThisContext } from 'node:vm'
import { expect, test } from 'vitest'
import { scratchFolder } from './fake-machine.ts'

test('compiled code that the disk has damaged is made anew', () => {
  const { root } = scratchFolder()
  const env = { ...process.env, M3ENGINE_CACHE_DIR: root }
  const version = () => execFileSync(process.execPath, ['bin/m3engine.js', '--version'], { env, encoding: 'utf8' })
  const first = version()
  const file = join(root, 'compiled', readdirSync(join(root, 'compiled'))[0])
  const damaged = readFileSync(file).fill(0, 100_000, 200_000)
  writeFileSync(file, damaged)
  expect(version()).toBe(first)
  expect(readFileSync(file).equals(damaged)).toBe(false)
})

test.each(readdirSync('dist').filter((name) => name.startsWith('late-')))('%s runs as a script', (name) => {
  const code = readFileSync(join('dist', name), 'latin1')
  expect(code.match(/import\("/g)).toBeNull()
  expect(runInThisContext(code)(import.meta.url, createRequire(import.meta.url))).toBeTruthy()
})
