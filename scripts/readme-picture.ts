// Films the sample for the README: npx tsx scripts/readme-picture.ts
// It opens a window, taps a move into a level, and then cuts to the map after a win and to a scene.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import sharp from 'sharp'
import type { Rect } from '../engine/geometry.ts'
import { nodeHost } from '../engine/hosts/node/host.ts'
import { packageRoot } from '../engine/hosts/node/package-root.ts'
import { startSession } from '../game/modes/levels.ts'
import { GameApp } from '../game/shell/app.ts'
import { PlayScreen } from '../game/shell/play/play-screen.ts'
import { Reporter } from '../game/shell/reporter.ts'
import { Shell } from '../game/shell/shell.ts'
import { gameAt } from '../game/tools/find-game.ts'
import { FolderStories } from '../game/tools/story/folder.ts'
import { readGame } from '../game/tools/workshop/open-game.ts'

const LEVEL = 'double-act'
const COLUMNS = 9
const MOVE = ['b3', 'c3']
const SCENE = { when: 'before', chapter: 'Bramble Orchard' } as const
const SIZE = { width: 720, height: 480 }
const FRAME_RATE = 20

const dataDir = mkdtempSync(join(tmpdir(), 'm3engine-film-'))
const host = nodeHost({ dataDir })
const reporter = new Reporter(host)
const game = readGame(host, gameAt(packageRoot), undefined, reporter.notice)
// No badge is to slide over the picture.
const { constants } = game.definition
const definition = { ...game.definition, constants: { ...constants, menu: { ...constants.menu, badges: false } } }
const stories = new FolderStories(host.files, packageRoot, reporter.notice)
const shell = new Shell(host, { ...game, definition, stories }, reporter, { mute: true, windowSize: SIZE })
const app = new GameApp(shell)
const frames: Uint8Array[] = []

function film(seconds: number, isDone = (): boolean => false): void {
  for (let frame = 0; frame < seconds * FRAME_RATE && !isDone(); frame++) {
    app.update(1 / FRAME_RATE)
    frames.push(Uint8Array.from(app.render(true)?.data ?? []))
  }
}

/** Lets a screen fade in unseen. */
function skip(seconds: number): void {
  const { length } = frames
  film(seconds)
  frames.length = length
}

function tap(screen: PlayScreen, cell: string): void {
  const { board } = screen.describe() as { board: Rect }
  const side = board.width / COLUMNS
  const [column, row] = [cell.charCodeAt(0) - 'a'.charCodeAt(0), Number(cell.slice(1)) - 1]
  const point = { x: board.x + (column + 0.5) * side, y: board.y + (row + 0.5) * side }
  for (const phase of ['down', 'up'] as const) app.handle({ type: 'pointer', phase, touch: true, ...point })
}

await shell.open()
await shell.loadModes()
const { campaign, navigator, storage } = shell
const entry = campaign.findByKey(LEVEL)
const level = entry?.load()
if (!entry || !level || level instanceof Error) throw new Error(`The sample has no level ${LEVEL}`)

const session = startSession(level, constants, 1)
navigator.to.play(session, { levelKey: LEVEL, manual: false, elapsed: 0, unshownSteps: 0 })
const screen = navigator.top as PlayScreen
shell.isPointing = true
skip(1)
for (const cell of MOVE) {
  film(0.4)
  tap(screen, cell)
}
film(5, () => screen.isSettled)

navigator.to.menu()
for (const { key } of campaign.entries.slice(0, campaign.entries.indexOf(entry) + 1))
  storage.progress.recordWin(key, 3, 0)
navigator.to.levels(campaign.after(entry)?.key)
film(2.6)

navigator.to.scenes([SCENE], () => undefined)
while (navigator.top.name !== 'scene') await setTimeout(50)
skip(0.5)
film(2.5)
shell.close()
rmSync(dataDir, { recursive: true })

const raw = { ...SIZE, height: SIZE.height * frames.length, pageHeight: SIZE.height, channels: 4 } as const
await sharp(Buffer.concat(frames), { raw })
  .removeAlpha()
  .webp({ quality: 50, delay: frames.map(() => 1000 / FRAME_RATE) })
  .toFile(join(packageRoot, 'docs', 'images', 'play.webp'))
