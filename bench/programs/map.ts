// Opens a game's map, and scrolls it. From its first frame on, this file stands in for the main loop.
import { openWindow } from '../../game/entries/window.ts'
import { GameApp } from '../../game/shell/app.ts'
import { report } from '../report.ts'

const FRAMES = 300
/** In points a frame: a brisk swipe. */
const SPEED = 30
const [folder, dataDir, side] = process.argv.slice(2)

async function scroll(app: GameApp): Promise<void> {
  const shell = app['shell']
  const frame = (work: () => void): number => {
    const start = performance.now()
    work()
    app.update(1 / 60)
    app.draw()
    shell.surface.present()
    return performance.now() - start
  }
  await shell.navigator.load()
  const opening = frame(() => shell.navigator.to.levels())
  const { name, controls } = shell.game.top
  if (name !== 'map') throw new Error(`The game opened its ${name} screen`)
  // A short map is crossed to and fro, and a long one shows new ground in every frame.
  let step = -SPEED
  const times = Array.from({ length: FRAMES }, () =>
    frame(() => {
      const before = controls.scroller.offset.value
      controls.scroller.dragBy(step)
      if (controls.scroller.offset.value === before) step = -step
    }),
  )
  report('frames', { opening, times })
  app.handle({ type: 'close' })
}

const { presented } = GameApp.prototype
GameApp.prototype.presented = function (this: GameApp): void {
  GameApp.prototype.presented = presented
  presented.call(this)
  void scroll(this)
}

await openWindow({ folder, dataDir, mute: true, windowSize: { width: Number(side), height: Number(side) } })
