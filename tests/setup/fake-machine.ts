import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A folder that lasts for one test. Its name has a space, as many home folders do. */
export function scratchFolder() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'm3 setup-')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }))
  const path = (name: string) => join(root, name)
  return {
    root,
    path,
    has: (name: string) => existsSync(path(name)),
    read: (name: string) => readFileSync(path(name), 'utf8'),
    remove: (name: string) => rmSync(path(name), { recursive: true }),
    write(name: string, text = '') {
      mkdirSync(dirname(path(name)), { recursive: true })
      writeFileSync(path(name), text, { mode: 0o755 })
    },
  }
}

/** A machine whose PATH holds only the programs that a test gives it, so that no real package manager can run. */
export function fakeMachine() {
  const folder = scratchFolder()
  folder.write('calls')
  return {
    ...folder,
    env: { PATH: folder.path('bin'), MACHINE: folder.root },
    program: (name: string, script = '') => folder.write(`bin/${name}`, `#!/bin/sh\n${script}\n`),
    /** What the programs have appended to `$MACHINE/calls`. */
    calls: () => folder.read('calls').split('\n').filter(Boolean),
  }
}
