import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { packageRoot } from '../../../engine/hosts/node/package-root.ts'
import { MODE_NAMES } from '../../../game/modes/levels.ts'
import { Proxy } from '../../online/proxy.ts'
import { Rig } from '../../online/rig.ts'
import { GRID } from '../../screens/moves.ts'
import { sandbox } from '../moves.ts'
import { startWithPads } from '../pads.ts'
import { LIMITS, playOn } from './rivals.ts'

/** Folders in the monkey's home: its own game, and a copy of m3engine whose sample it may spoil. */
export const OWN_GAME = 'mine'
export const SAMPLE_GAME = 'engine'
export const FIRST_SIZE = [800, 600]

const PACKAGE =
  'package.json constants.ts defaults.ts bin dist fonts levels mechanics sample shaders sounds story templates textures themes'.split(
    ' ',
  )
/** The monkey's game offers every mode. */
const CONSTANTS = `export const constants = { companion: 'rival-easy', menu: { modes: ${JSON.stringify(MODE_NAMES)}, daily: true, records: true, badges: true } }
export const text = { credits: { lines: ['# Pranks', 'The monkey'] } }
export const editor = { games: { report: 10 } }`
const SPANISH = `msgid ""\nmsgstr "Language: es\\n"\n\nmsgctxt "text.play"\nmsgid "Play"\nmsgstr "Jugar"\n`
const SCENE = `Rival Easy (sad): Stay a while.
- (top) Rival Hard: Well?
+ [Go on.] ${'It is a long story. '.repeat(12)}-> top
+ [And then?] -> top
+ [Enough.] -> END`
const LEVELS = {
  'win.lvl': `moves: 1\ntarget: 10\n${GRID}`,
  'lose.lvl': `moves: 1\ntarget: 90000\nundo: yes\n${GRID}`,
  'offer.lvl': `moves: 1\ntarget: 90000\nprops: extra-moves 1\n${GRID}`,
  'plain.lvl': `moves: 4\ntarget: 300\nundo: yes\n${GRID}`,
  'guided.lvl': `moves: 4\nundo: yes\nguide: d3-c3 Swap these.\n${GRID}`,
  'timed.lvl': 'size: 6x6\ntime: 8\nspecials: yes\nauto-shuffle: yes',
  'mixed.lvl': [
    'moves: 9\nspecials: yes\ngoals: jelly, deliver 2\nprops: hammer 9, row clear 9, free swap 9, extra moves 1\nundo: yes',
    'portals: a5>e1\nconveyors: b3>d3\nwalls: c4|d4',
    '? ? I ? ?\n? 1h 2b * ?\n? ? ? ? ?\n? X ? 3t7 4s\n? ? ? ? ?',
    '[jelly]\n00000\n00000\n00000\n20000\n00011\n[growth]\n00000\n00000\n00000\n00000\n01000',
  ].join('\n'),
  'well.lvl': 'mode: drop\nsize: 5x7',
  'broken.lvl': 'movs: 3',
}

/** All that the monkey can touch: a home folder, no other program, and only the servers that are started here. */
export class Cage {
  readonly box = sandbox()
  /** What the bots met that was not an ordinary end to a stay. */
  readonly faults = []
  server
  /** The game's way to the server. */
  proxy: Proxy
  private readonly rig = new Rig()
  private readonly home = join(this.box.root, 'home')
  private readonly ports = join(this.box.root, 'ports')

  static async build() {
    const cage = new Cage()
    const { box, home, rig } = cage
    cage.writeLevels()
    box.write(`home/${OWN_GAME}/constants.ts`, CONSTANTS)
    box.write(`home/${OWN_GAME}/languages/es.po`, SPANISH)
    box.write(`home/${OWN_GAME}/story/before-guided.ink`, SCENE)
    for (const name of PACKAGE) cpSync(join(packageRoot, name), join(home, SAMPLE_GAME, name), { recursive: true })
    symlinkSync(join(packageRoot, 'node_modules'), join(home, SAMPLE_GAME, 'node_modules'))
    box.cli = join(home, SAMPLE_GAME, 'bin', 'm3engine.js')
    mkdirSync(cage.ports)
    onTestFinished(() => cage.stopServers())
    cage.server = await rig.serve(LIMITS)
    cage.proxy = await Proxy.before(cage.server.url)
    box.write(`ports/${new URL(cage.proxy.url).port}`, String(process.pid))
    return cage
  }

  get address() {
    return new URL(this.proxy.url).host
  }

  writeLevels() {
    rmSync(join(this.home, OWN_GAME, 'levels'), { recursive: true, force: true })
    for (const [name, source] of Object.entries(LEVELS)) this.box.write(`home/${OWN_GAME}/levels/${name}`, source)
  }

  async launch(seed) {
    const preloads = ['loopback.mjs', 'memory-probe.mjs', '../platform/gl-probe.mjs'].map(
      (file) => new URL(file, import.meta.url),
    )
    const args = [join(this.home, OWN_GAME), '--seed', String(seed), '--window-size', FIRST_SIZE.join('x')]
    const { game, send, tap } = await startWithPads(this.box, args, {
      HOME: this.home,
      TMPDIR: this.box.root,
      PATH: '',
      LOOPBACK_PORTS: this.ports,
      NODE_OPTIONS: preloads.map((url) => `--import ${url}`).join(' '),
    })
    await send('plug')
    return Object.assign(game, { tap, size: [...FIRST_SIZE] })
  }

  /** A bot that enters a room and takes every rematch. A lobby shows the machine's address, so only its port is used. */
  sendBot(wish, address = this.address) {
    const port = address.split(':').at(-1)
    if (!existsSync(join(this.ports, port))) return undefined
    const url = address === this.address ? this.server.url : `ws://127.0.0.1:${port}`
    return playOn(this.rig.call(url, wish, 'Bot'), this.faults)
  }

  dismissBots() {
    this.rig.hangUp()
  }

  /** A hosted server is detached, and would outlive the game. */
  private async stopServers() {
    this.proxy?.close()
    await this.rig.end()
    for (const port of readdirSync(this.ports)) {
      try {
        const pid = Number(readFileSync(join(this.ports, port), 'utf8'))
        if (pid > 0 && pid !== process.pid) process.kill(pid)
      } catch {
        // It has just ended by itself.
      }
    }
  }
}
