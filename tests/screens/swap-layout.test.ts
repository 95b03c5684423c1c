import { expect, test } from 'vitest'
import { Canvas } from '../../engine/ui/canvas.ts'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { layOutSwap } from '../../game/grid/views/layout.ts'
import { Grid } from '../../game/views/grid.ts'

const WINDOWS = ['480x480', '560x480', '480x600', '640x480', '1280x720', '720x1280', '390x844', '3840x2160']
const BOARDS = ['4x4', '9x9', '4x20', '20x4', '64x64']

const sizeOf = (words) => words.split('x').map(Number)
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

test.each(WINDOWS)('in a window of %s, the board, its buttons and its message stay inside and apart', (window) => {
  const canvas = new Canvas({}, {})
  const [width, height] = sizeOf(window)
  canvas.resize({ width, height })
  const { bounds } = canvas
  for (const board of BOARDS) {
    for (const buttons of [2, 5, 8, 11]) {
      for (const isManual of [false, true]) {
        const grid = new Grid({ canvas, definition: defaultDefinition }, ...sizeOf(board))
        const layout = layOutSwap(bounds, grid, { buttons, isManual, hasGoals: true, counters: 1 })
        const parts = [grid.rect, layout.message, layout.score, ...layout.buttons, ...(isManual ? layout.stepping : [])]
        const astray = parts.filter(
          (part) =>
            Math.min(part.x, part.y, bounds.width - part.x - part.width, bounds.height - part.y - part.height) < 0 ||
            parts.some((other) => other !== part && overlap(part, other)),
        )
        expect(astray, `${board}, ${buttons} buttons, manual: ${isManual}`).toEqual([])
      }
    }
  }
})
