import { sep } from 'node:path'
import { constants, textures } from '../../constants.ts'
import { centerOf, inset, type Point } from '../../engine/geometry.ts'
import { Cutter } from '../../engine/ui/layout.ts'
import type { Context } from '../context.ts'

const MOST_SHOWN = 3
const MOST_LINES = 3
const PADDING = 10
const ICON = 30
const EDGE = 3
/** Under the pointer it fades, to show any button that it covers. */
const HOVERED_ALPHA = 0.25

/** Shows faults in the game's files along the foot of the window. It takes no input, so play goes on beneath it. */
export function drawProblems(
  { canvas, folder }: Context,
  problems: readonly string[],
  pointer: Point | undefined,
): void {
  if (problems.length === 0) return
  const { colors, textSizes } = constants
  const { bounds } = canvas
  const size = textSizes.small
  const width = bounds.width - ICON - 3 * PADDING
  const tallest = MOST_LINES * canvas.measure('', size).height
  const rows = problems.slice(0, MOST_SHOWN).map((problem, index) => {
    const more = index === MOST_SHOWN - 1 && problems.length > MOST_SHOWN ? ` (+${problems.length - MOST_SHOWN})` : ''
    const words = problem.replaceAll(folder.root + sep, '') + more
    return { words, height: Math.min(canvas.measure(words, size, width).height, tallest) }
  })
  const height = Math.max(
    ICON,
    rows.reduce((sum, row) => sum + row.height, 0),
  )
  const strip = new Cutter(bounds).bottom(height + 2 * PADDING)
  canvas.group({ alpha: pointer && pointer.y >= strip.y ? HOVERED_ALPHA : 1 }, () => {
    canvas.fill(strip, colors.ink)
    canvas.fill({ ...strip, height: EDGE }, colors.warning)
    const cut = new Cutter(inset(strip, PADDING))
    canvas.picture(textures.icons.warning, centerOf(cut.left(ICON)), ICON, { color: colors.warning })
    cut.left(PADDING)
    for (const row of rows) {
      const rect = cut.top(rows.length === 1 ? height : row.height)
      canvas.text(row.words, rect, { size, color: colors.text, lines: MOST_LINES })
    }
  })
}
