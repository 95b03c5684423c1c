import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gzipSync } from 'node:zlib'
import { launchChromium } from '../../scripts/browsers.mjs'
import { inProject } from '../../scripts/project.mjs'
import { rounded, type Figure, type Row } from '../table.ts'
import { scratch } from '../workspace.ts'

/** The sample's heaviest start. */
const LATE_LEVEL = 'overgrown-sign'

async function m3engine(...words: string[]): Promise<string> {
  return (await promisify(execFile)(process.execPath, [inProject('bin/m3engine.js'), ...words])).stdout
}

async function exportWeb(game: string, ...flags: string[]): Promise<{ folder: string; file: string }> {
  return JSON.parse(await m3engine('export', game, '--target', 'web', '--out', scratch('web'), '--json', ...flags))[0]
}

/** The gzipped size of each file that Chromium, with empty caches, has asked for when the first frame is shown. */
async function fetchedUntilReady(folder: string, query: string): Promise<Map<string, number>> {
  const sent = new Map<string, number>()
  const server = createServer(({ url = '' }, response) => {
    const [path] = url.split('?')
    const packed = gzipSync(readFileSync(join(folder, path)))
    sent.set(path, packed.length)
    response.writeHead(200, {
      'content-encoding': 'gzip',
      ...(path.endsWith('.html') && { 'content-type': 'text/html' }),
    })
    response.end(packed)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const browser = await launchChromium()
  try {
    const page = await browser.newPage()
    // What the game asks for after `ready` could reach the server before that line reaches this program.
    await page.evaluateOnNewDocument(`{
      const log = console.log
      console.log = (line) => {
        if (line.includes('"ready"')) window.fetch = () => new Promise(() => {})
        log(line)
      }
    }`)
    const ready = new Promise((resolve) => page.on('console', (line) => line.text().includes('"ready"') && resolve(0)))
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html?trace${query}`)
    await page.waitForSelector('#cover[hidden]')
    await ready
    return new Map(sent)
  } finally {
    await browser.close()
    server.close()
  }
}

function sizeOf(what: string, atMost: number, sent: Map<string, number>, counts = /./): Figure {
  const sizes = [...sent].filter(([path]) => counts.test(path)).map(([, bytes]) => bytes)
  const value = sizes.reduce((sum, bytes) => sum + bytes, 0) / 1000
  return { what, value, unit: ' kB', atMost, detail: `${sizes.length} files, as Chromium fetched them` }
}

export const download: Row = {
  rounds: 1,
  async measure() {
    const { folder } = await exportWeb(inProject('.'))
    const menu = await fetchedUntilReady(folder, '')
    const late = await fetchedUntilReady(folder, `&level=${LATE_LEVEL}`)
    await m3engine('init', scratch('new-game'))
    const { size } = statSync((await exportWeb(scratch('new-game'), '--single-file')).file)
    return [
      sizeOf("Web: bytes to the sample's first frame, gzipped", 900, menu),
      sizeOf('Web: of that, code, with the page', 200, menu, /\.(js|html)$/),
      sizeOf('Web: bytes to a level of a later chapter, gzipped', 900, late),
      {
        what: 'Web: one page, for a game from `init`',
        value: size / 1e6,
        unit: ' MB',
        atMost: 4,
        detail: `${rounded(size / 1000)} kB on disk`,
      },
    ]
  },
}
