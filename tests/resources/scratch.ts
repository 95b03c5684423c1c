import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A folder holding these files, removed when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array>) {
  // The temporary folder is behind a link on macOS, and may go by a short name on Windows.
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'm3engine-content-')))
  onTestFinished(() => rmSync(root, { recursive: true, maxRetries: 5 }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), content)
  }
  return root
}
