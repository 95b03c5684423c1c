import type { AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'
import { messageOf } from '../../../engine/errors.ts'
import { Watcher } from '../../../engine/hosts/node/watcher.ts'
import { readCheckedGame } from '../export/game.ts'
import { buildSite, builtScript } from '../export/web/build.ts'
import { Memo } from '../export/web/memo.ts'
import { openGameFolder } from '../find-game.ts'
import { wholeGame } from '../workshop/watched.ts'
import { PreviewServer } from './server.ts'

interface PreviewOptions {
  folder?: string
  host?: string
  port?: number
}

const LOOPBACK = '127.0.0.1'
/** The width of clear margin that a QR code's standard asks for. */
const QUIET_ZONE = 4

/** `m3engine preview`. It serves until the process is ended. */
export async function runPreview({ folder, host, port }: PreviewOptions): Promise<void> {
  const { root } = openGameFolder(folder)
  const told = new Set<string>()
  const tell = (message: string): void => {
    if (!told.has(message)) console.error(message)
    told.add(message)
  }
  const server = new PreviewServer(host || LOOPBACK, tell)
  const client = await builtScript('preview')
  const clientOf = (build: string): string => `const previewBuild = "${build}"\n${client}`
  const memo = new Memo()
  let build = ''

  const rebuild = async (): Promise<void> => {
    told.clear()
    try {
      const next = String(Date.now())
      const warn = (message: string): void => tell(message.includes('warning: ') ? message : `warning: ${message}`)
      const site = await buildSite(await readCheckedGame(root, memo), { memo, warn, preview: clientOf(next) })
      memo.sweep()
      if (build) console.log('Reloaded.')
      server.publish({ build: (build = next), errors: '' }, site)
    } catch (error) {
      // The last good build plays on meanwhile.
      const errors = messageOf(error).replace(/\nNothing was exported.*$/, '')
      tell(errors)
      server.publish({ build, errors })
    }
  }

  const waiting = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Preview</title><body style="background: #1b1440"><script>${clientOf('')}</script>`
  server.publish({ build, errors: '' }, new Map([['index.html', waiting]]))
  const address = await server.listen(port)

  console.log('Building the game for the web. The first build takes a while.')
  // One build runs at a time, and all that is saved meanwhile shares the next.
  let isQueued = false
  const since = Date.now()
  let building = rebuild()
  const queue = (): void => {
    if (isQueued) return
    isQueued = true
    building = building.then(() => {
      isQueued = false
      return rebuild()
    })
  }
  new Watcher(queue, tell).add(wholeGame(root, since))
  await building
  await announce(address)
}

/** The addresses that lead to the server, with the likeliest for a phone first. */
function addressesOf({ address, port }: AddressInfo): string[] {
  const isHome = (ip: string): number => Number(ip.startsWith('192.168.'))
  const outward = Object.values(networkInterfaces())
    .flatMap((known) => known ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => isHome(b) - isHome(a))
  const hosts = address === '0.0.0.0' || address === '::' ? [...outward, LOOPBACK] : [address]
  return hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`)
}

async function announce(address: AddressInfo): Promise<void> {
  const { renderUnicodeCompact } = await import('uqr')
  const [first, ...others] = addressesOf(address)
  const code = renderUnicodeCompact(first, { border: QUIET_ZONE })
  // Its light squares are drawn as text, so on a light terminal it would be a negative, which some phones cannot read.
  process.stdout.write(`${process.stdout.isTTY ? code.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : code}\n`)
  console.log(`Play at ${[first, ...others].join('\n     or ')}`)
  if (/^http:\/\/(127\.|\[::1\])/.test(first)) {
    console.log('Only this computer can open that. For a phone on your network, add --host 0.0.0.0')
  }
  console.log('Saved files show by themselves. Press Ctrl+C to stop.')
}
