import { writeFileSync } from 'node:fs'
import { messageOf, UserError } from '../engine/errors.ts'
import { encodePng } from '../engine/graphics/image.ts'
import type { GameApp } from './app.ts'
import type { Context } from './context.ts'

const FRAME_SECONDS = 1 / 60
/** A screen that never rests, such as a falling pair, is pictured after this many frames. */
const MOST_SETTLING_FRAMES = 600

export function writeScreenshot(app: GameApp, { game, trace, canvas }: Context, path: string): void {
  for (let frame = 0; frame < MOST_SETTLING_FRAMES && !game.top.isSettled; frame++) game.top.update(FRAME_SECONDS)
  const image = app.render(true)
  trace.ready()
  trace.screen(game.top, canvas)
  try {
    if (image) writeFileSync(path, encodePng(image))
  } catch (error) {
    throw new UserError(`${path}: the screenshot could not be written (${messageOf(error)})`)
  }
}
