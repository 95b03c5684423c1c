// Games for the tests of the export, built in this process so that they share the slow work.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { afterAll, onTestFinished } from 'vitest'
import type { Inventory } from '../../engine/hosts/web/content-format.ts'
import { readCheckedGame } from '../../game/tools/export/game.ts'
import { buildPage, buildSite, type Site } from '../../game/tools/export/web/build.ts'
import { Memo } from '../../game/tools/export/web/memo.ts'
import { Sandbox } from '../window/driver.ts'
import { serve } from './site.ts'

const memo = new Memo()

export const PLAIN = 'size: 6x6\ntarget: 99999\nmoves: 12'
const CRATES = `target: 99999\n\n${'? ? ? ? ?\n'.repeat(5)}\n[crate]\n${'. . . . .\n'.repeat(4)}. . 1 . .\n`
export const TWO_CHAPTERS = { 'levels/1 One/01-plain.lvl': PLAIN, 'levels/2 Two/01-crates.lvl': CRATES }

export type GameFiles = Record<string, string | Uint8Array>

export function useGames() {
  const box = new Sandbox()
  let count = 0
  afterAll(() => rmSync(box.root, { recursive: true }))

  function write(files: GameFiles) {
    const folder = `${++count}/game`
    for (const [name, content] of Object.entries({ ...TWO_CHAPTERS, ...files })) box.write(`${folder}/${name}`, content)
    return join(box.root, folder)
  }

  async function build(files: GameFiles = {}, warn?: (message: string) => void) {
    return buildSite(await readCheckedGame(write(files)), { memo, warn })
  }

  const page = async (files: GameFiles) => buildPage(await readCheckedGame(write(files)), { memo })

  function unpack(site: Site, folder = join(box.root, `site-${++count}`)) {
    for (const [name, content] of site) {
      mkdirSync(dirname(join(folder, name)), { recursive: true })
      writeFileSync(join(folder, name), content)
    }
    return folder
  }

  /** Serves it until the test ends. */
  async function host(site: Site) {
    const served = await serve(unpack(site))
    onTestFinished(served.close)
    return served
  }
  return { box, write, build, page, unpack, host }
}

export const releaseOf = (site: Site) =>
  JSON.parse(/id="release"[^>]*>(.*?)<\/script>/.exec(String(site.get('index.html')))[1])

export const inventoryOf = (site: Site): Inventory =>
  JSON.parse(String(gunzipSync(site.get(`data/${releaseOf(site).game.name}`))).split('\n')[0])

/** A quarter of a second of 440 Hz, as a 16-bit WAV. */
export function beep(rate = 22_050) {
  const samples = Int16Array.from({ length: rate / 4 }, (_, at) => 16_000 * Math.sin((2 * Math.PI * 440 * at) / rate))
  const numbers = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer)
  return Buffer.concat([
    ...[Buffer.from('RIFF'), numbers(36 + samples.byteLength), Buffer.from('WAVEfmt ')],
    ...[numbers(16, 0x10001, rate, 2 * rate, 0x100002), Buffer.from('data'), numbers(samples.byteLength)],
    Buffer.from(samples.buffer),
  ])
}
