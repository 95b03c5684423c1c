import { spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { linuxLauncher } from '../../game/tools/export/launchers/linux.ts'
import { macLauncher } from '../../game/tools/export/launchers/mac.ts'
import { windowsLauncher } from '../../game/tools/export/launchers/windows.ts'
import { fileNameOf } from '../../game/tools/export/layout.ts'
import { folderWith } from './scratch.ts'

const title = `Zoë's "$HOME" & <\`宝石\`> \\ 100%`
const names = { title, fileName: fileNameOf(title), id: 'Zoë' }

/** The launcher with this Node, a module in the engine's place, and dialogs that write down what they are given. */
function unpack({ items, home }, module) {
  const root = join(folderWith(), `it's "a:b" $LIB; é`)
  const write = (path, contents) => {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), contents)
    chmodSync(join(root, path), 0o755)
  }
  for (const { path, contents } of items) write(path, contents)
  write(`${home}runtime/engine/start-exported.cjs`, module)
  for (const name of ['libc.so.6', 'libabsent.so.1']) write(`${home}runtime/spare/${name}/${name}`, '')
  mkdirSync(join(root, home, 'runtime/bin'))
  symlinkSync(process.execPath, join(root, home, 'runtime/bin/node'))

  const dialog = '#!/bin/sh\nprintf "%s\\n" "$@" > "$TMPDIR/shown"'
  const tools = folderWith({ zenity: dialog, osascript: dialog })
  for (const name of ['zenity', 'osascript']) chmodSync(join(tools, name), 0o755)
  const env = { PATH: `${tools}:/usr/bin:/bin`, TMPDIR: tools, NODE_OPTIONS: '--no-such-option' }
  const program = join(root, items.find(({ isProgram }) => isProgram).path)
  return {
    run: (...args) => spawnSync(program, args, { cwd: '/', env, encoding: 'utf8' }),
    shown: () => readFileSync(join(tools, 'shown'), 'utf8'),
  }
}

describe.runIf(process.platform === 'linux').each([
  ['Linux', linuxLauncher(names, process.arch)],
  ['Linux, as a script', linuxLauncher(names, 'arm64')],
  ['macOS', macLauncher(names, 'arm64')],
])('the launcher for %s', (_, launcher) => {
  test('passes on its arguments and the exit status', () => {
    const { run } = unpack(launcher, 'console.log(JSON.stringify(process.argv.slice(2))); process.exitCode = 3')
    const args = ['a b', '', '$x "é"']
    expect(run(...args)).toMatchObject({ status: 3, stdout: `${JSON.stringify(args)}\n` })
  })

  test.each([
    ['an error', 'console.error("no <b>graphics"); process.exit(1)', 'no <b>graphics'],
    ['a crash', 'process.kill(process.pid, "SIGKILL")', 'status 137'],
  ])('shows %s in a dialog', (_, module, words) => {
    const { run, shown } = unpack(launcher, module)
    expect(run().status).not.toBe(0)
    expect(shown()).toContain(`${title} stopped with an error`)
    expect(shown()).toContain(words)
  })

  test('shows nothing after a game that only warned', () => {
    const { run, shown } = unpack(launcher, 'console.error("no sound card")')
    expect(run().status).toBe(0)
    expect(shown).toThrow('ENOENT')
  })
})

test.runIf(process.platform === 'linux')('a spare library is offered only where the system lacks it', () => {
  const module = `const { existsSync, readdirSync } = require('node:fs')
    console.log(process.env.LD_LIBRARY_PATH.split(':').filter(existsSync).flatMap((path) => readdirSync(path)).join())`
  expect(unpack(linuxLauncher(names, process.arch), module).run().stdout).toBe('libabsent.so.1\n')
})

test("the app's property list holds the title as text", () => {
  expect(macLauncher(names, 'arm64').items[0].contents).toContain(`"$HOME" &#38; &#60;\`宝石\`&#62;`)
})

test('the Windows script reads the same in every code page, and quotes its own path', () => {
  const [{ path, contents }] = windowsLauncher(names).items
  expect(path).toBe(`${names.fileName}.cmd`)
  expect(contents).toMatch(/^([ -~]*\r\n)+$/)
  expect(contents).not.toMatch(/[^"]%~dp0/)
})
