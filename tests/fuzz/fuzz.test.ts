import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { HEAP_CAP, RUNS } from './target.ts'

const RUN = fileURLToPath(new URL('run.ts', import.meta.url))
const HANG_MS = 300 * RUNS.numRuns

// A process of its own can be stopped in an endless loop, and runs out of memory alone.
test.each([
  'saves',
  'progress',
  'settings',
  'storyLogs',
  'tries',
  'replays',
  'profiles',
  'seats',
  'recoveryCopies',
  'overrides',
  'levels',
  'drafts',
  'rewrites',
  'moves',
  'mechanics',
  'ink',
  'scenes',
  'languages',
  'chapters',
  'pictures',
  'exportedPictures',
  'sheets',
  'waves',
  'loopTags',
  'fonts',
  'downloads',
  'inventories',
  'addresses',
  'codes',
  'requests',
  'replies',
  'clientMessages',
  'serverMessages',
  'serverFrames',
])(
  'damaged %s load or get a clear message, within the caps on time and memory',
  async (target) => {
    const folder = mkdtempSync(join(tmpdir(), 'm3engine-fuzz-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const words = [HEAP_CAP, '--import', 'tsx', RUN, target, folder]
    const { stdout } = await promisify(execFile)(process.execPath, words, { timeout: HANG_MS })
    const { loaded, refused } = JSON.parse(stdout)
    expect(Math.min(loaded, refused)).toBeGreaterThan(10)
  },
  2 * HANG_MS,
)
