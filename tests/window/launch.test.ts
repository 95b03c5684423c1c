import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { allAddons } from '../../engine/hosts/node/native/addon.ts'
import { cacheFolder } from '../../engine/hosts/node/native/locate.ts'
import { BOARD } from '../workshop/window.ts'
import { CLI, Sandbox } from './driver.ts'

/** A game, and a cache that has nothing but the addons. */
function newGame() {
  const box = new Sandbox()
  onTestFinished(() => box.remove())
  box.write('levels/a.lvl', BOARD)
  box.write('constants.ts', "export const text = { title: 'Mine' }")
  const cache = join(box.root, '.cache')
  mkdirSync(cache)
  for (const addon of allAddons.map(cacheFolder).filter(existsSync)) symlinkSync(addon, join(cache, basename(addon)))
  const env = { M3ENGINE_CACHE_DIR: cache }
  const firstFrame = (flags = []) =>
    spawnSync(process.execPath, [...flags, CLI, '--screenshot', 'a.png', '--data-dir', box.dataDir], {
      cwd: box.root,
      env: { ...process.env, ...env },
      encoding: 'utf8',
    })
  return { box, env, firstFrame, compiled: join(cache, 'compiled') }
}

test('a game that a signal stops keeps its compiled code, and the next first frame needs no parser', async () => {
  const { box, env, firstFrame, compiled } = newGame()
  const scripts = () => readdirSync(compiled).join(' ')
  const game = await box.start(['--mute'], env)
  await game.kill('SIGINT')
  expect(game.exitCode).toBeNull()
  for (const script of ['command', 'addons', 'late-acorn', 'late-opentype']) expect(scripts()).toContain(script)

  rmSync(compiled, { recursive: true })
  expect(firstFrame()).toMatchObject({ status: 0, stderr: '' })
  expect(scripts()).toContain('command')
  expect(scripts()).not.toMatch(/acorn|opentype/)
})

test('the window opens where koffi cannot load the driver early', () => {
  const { box, firstFrame } = newGame()
  const refusal = box.write(
    'refusal.cjs',
    `const { dlopen } = process
    process.dlopen = (module, path) => {
      if (!path.endsWith('koffi.node')) return dlopen(module, path)
      console.log('refused')
      throw new Error('missing')
    }`,
  )
  expect(firstFrame(['--require', refusal])).toMatchObject({ status: 0, stdout: 'refused\n', stderr: '' })
})

test("V8's space for new objects stays small, however many of them live", () => {
  const { box, firstFrame } = newGame()
  const filler = box.write(
    'filler.cjs',
    `process.on('exit', () => {
      const alive = Array.from({ length: 500_000 }, (_, index) => ({ index }))
      const { space_size } = require('node:v8').getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')
      console.log(alive.length && space_size)
    })`,
  )
  expect(Number.parseInt(firstFrame(['--require', filler]).stdout)).toBeLessThanOrEqual(4 * 2 ** 20)
})
