// The first download of a web export, which lists all the rest.
import assert from 'node:assert/strict'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import type { Inventory } from '../../engine/hosts/web/content-format.ts'
import { loadContent, type WebContent } from '../../engine/hosts/web/content.ts'
import { damagedBytes, damagedJson } from './damage.ts'
import { messagesOf, type Target } from './target.ts'

const LEVEL = 'size: 5x5'
const INVENTORY: Inventory = {
  name: 'Zoë',
  overrides: { text: { title: 'Gems' } },
  levels: [{ id: 'a', path: 'levels/Hills/a.lvl', atlases: [] }],
  files: { 'levels/Hills/a.lvl': [0, LEVEL.length] },
  lateFonts: { 'fonts/wide.ttf': [0, 9] },
  needs: { lateFonts: ['ar'], shaper: ['ar'] },
  pictures: {},
  sounds: { 'sounds/music.ogg': { download: 'sounds-1.bin', span: [0, 9] } },
}
const packed = (inventory: string) => gzipSync(`${inventory}\n${LEVEL}`)

/** As a page does that was asked for one level. */
async function open(download: Uint8Array, use?: (content: WebContent) => void): Promise<string[]> {
  const release = {
    game: { name: 'game-1.bin' },
    firstAtlases: [],
    menuAtlases: [],
    laterAtlases: [{ name: 'pictures-1.webp' }],
  }
  Object.assign(globalThis, { m3engine: { release, load: async () => download, showProgress: () => undefined } })
  const messages = await loadContent({ level: 'hills/A' }).then((content) => (use?.(content), []), messagesOf)
  for (const message of messages) assert.match(message, /^data\/game-1\.bin: |no level "hills\/A"/)
  return messages
}

const whole = packed(JSON.stringify(INVENTORY))
/** The checksum leaves out these bytes, which say when and where it was packed. */
const restamped = fc
  .uint8Array({ minLength: 6, maxLength: 6 })
  .map((stamp) => Buffer.from(whole).fill(stamp, 4, 10).toString('latin1'))

/** What is not refused is whole. */
export const downloads: Target = {
  inputs: fc.oneof({ arbitrary: damagedBytes(whole), weight: 9 }, restamped),
  read: (input) =>
    open(Buffer.from(input, 'latin1'), ({ name, overrides, files, level }) => {
      assert.deepEqual([name, overrides], [INVENTORY.name, INVENTORY.overrides])
      assert.equal(Buffer.from(files.read(level, Infinity)).toString(), LEVEL)
    }),
}

export const inventories: Target = { inputs: damagedJson(INVENTORY), read: (input) => open(packed(input)) }
