// The real game, started as the command starts it. From its first frame on, this file stands in for the main loop.
import { centerOf, type Rect } from '../../engine/geometry.ts'
import { keepHeapSmall } from '../../engine/hosts/node/heap.ts'
import type { DeviceEvent } from '../../engine/input/events.ts'
import { Random } from '../../game/core/random.ts'
import { openWindow } from '../../game/entries/window.ts'
import { GridGame } from '../../game/grid/rules/game.ts'
import { GreedyBot } from '../../game/grid/bots/greedy.ts'
import { GameApp } from '../../game/shell/app.ts'
import { PlayScreen } from '../../game/shell/play/play-screen.ts'
import { report } from '../report.ts'

/** Times are in milliseconds. */
export interface Frame {
  /** Input, rules, autosave and animation. */
  update: number
  draw: number
  present: number
  total: number
  drawCalls: number
  isShaking: boolean
}

const FRAME_SECONDS = 1 / 60
const [level, dataDir, side, frameCount] = process.argv.slice(2)

/** Clicks on the two cells of the move that clears most. */
function bestClicks(screen: PlayScreen, random: Random): DeviceEvent[] {
  const { game } = screen.session
  if (!(game instanceof GridGame)) throw new Error('The level is of another mode')
  const cells = new GreedyBot(game, random).choose()
  if (!cells) throw new Error('The level ran out of moves')
  const { board } = screen.describe() as { board: Rect }
  const size = board.width / game.board.width
  return cells.flatMap((cell) => {
    const corner = { x: board.x + game.board.columnOf(cell) * size, y: board.y + game.board.rowOf(cell) * size }
    const point = centerOf({ ...corner, width: size, height: size })
    return (['down', 'up'] as const).map((phase) => ({ type: 'pointer', phase, touch: false, ...point }))
  })
}

function playFrames(app: GameApp): void {
  const { game, canvas, surface } = app['shell']
  const screen = game.top
  if (!(screen instanceof PlayScreen)) throw new Error(`The game opened on its ${screen.name} screen`)
  const random = new Random(1)
  const frames: Frame[] = []
  while (frames.length < Number(frameCount)) {
    const clicks = screen.isSettled ? bestClicks(screen, random) : []
    const start = performance.now()
    for (const click of clicks) app.handle(click)
    app.update(FRAME_SECONDS)
    const updated = performance.now()
    app.draw()
    const drawn = performance.now()
    surface.present()
    const end = performance.now()
    if (game.top !== screen || (clicks.length > 0 && screen.isSettled)) throw new Error('The clicks made no move')
    const { sprites, post } = canvas.graphics
    const times = { update: updated - start, draw: drawn - updated, present: end - drawn, total: end - start }
    frames.push({ ...times, drawCalls: sprites.drawCalls, isShaking: post.active })
  }
  report('frames', { frames, moves: screen.session.events.length })
}

const { presented } = GameApp.prototype
GameApp.prototype.presented = function (this: GameApp): void {
  presented.call(this)
  playFrames(this)
  this.handle({ type: 'close' })
}

keepHeapSmall()
await openWindow({ level, dataDir, seed: 1, mute: true, windowSize: { width: Number(side), height: Number(side) } })
