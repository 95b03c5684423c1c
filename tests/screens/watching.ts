// Looks at a game in the middle of its animations, of which the trace says nothing.
import { vi } from 'vitest'
import { Canvas } from '../../engine/ui/canvas.ts'
import type { MemoryGame } from './driver.ts'

/** What the next frame draws, in order, with its middle and its width in pixels. */
export function nextFrame({ host: { surface } }: MemoryGame) {
  const drawn = []
  const spies = (['picture', 'frame', 'text', 'caption'] as const).map((method) => {
    const draw = Canvas.prototype[method]
    return vi.spyOn(Canvas.prototype, method).mockImplementation(function (what, place, ...rest) {
      const { x, y, width = 0, height = 0 } = place
      const [size, style] = typeof rest[0] === 'number' ? rest : [rest[0].size, rest[0]]
      const span = method === 'caption' ? this.measure(what, size).width : width || size
      const { unit } = this
      drawn.push({
        what,
        method,
        size,
        style,
        x: (x + width / 2) * unit,
        y: (y + height / 2) * unit,
        width: span * unit,
      })
      draw.call(this, what, place, ...rest)
    })
  })
  surface.expose()
  for (const { frames } = surface; surface.frames === frames;) surface.advance(0.01)
  for (const spy of spies) spy.mockRestore()
  return drawn
}

/** Every frame of so many seconds. */
export function film(game: MemoryGame, seconds: number) {
  const { surface } = game.host
  const frames = []
  for (const end = surface.now() + seconds; surface.now() < end;) frames.push(nextFrame(game))
  return frames
}

/** How many seconds pass until the promise of `wait` is kept. */
export async function timeOf({ host: { surface } }: MemoryGame, wait: () => Promise<unknown>) {
  const start = surface.now()
  await wait()
  return surface.now() - start
}
