import { GameWindow } from '../engine/hosts/node/window.ts'
import { report } from './report.ts'
import { scene } from './scene.ts'

/** Opens a window, and reports the time of each frame that the result of `prepare` draws. */
export async function showScene(prepare: (window: GameWindow) => (frame: number) => void): Promise<void> {
  const size = { width: scene.side, height: scene.side }
  const window = await GameWindow.open({ ...size, minWidth: 1, minHeight: 1, title: 'Sprites', fullscreen: false })
  if (window.size.height !== scene.side) throw new Error(`The screen has no room for ${scene.side} pixels`)
  const draw = prepare(window)
  const times: number[] = []
  let last = performance.now()
  for (let frame = 0; frame < scene.frames; frame++) {
    draw(frame)
    window.present()
    if (frame === 0) report('ready')
    // The window polls its events from a timer, as the peers poll theirs in their loops.
    await new Promise(setImmediate)
    const now = performance.now()
    times.push(now - last)
    last = now
  }
  if (window.gl.getError() !== window.gl.NO_ERROR) throw new Error('The scene caused a GL error')
  report('frames', { times })
  window.close()
}
