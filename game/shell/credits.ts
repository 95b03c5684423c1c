import type { Rect } from '../../engine/geometry.ts'
import { Cutter } from '../../engine/ui/layout.ts'
import { isDirection, type Widget } from '../../engine/ui/widget.ts'
import type { Action } from '../views/keys.ts'
import { pageFrame, scrolling } from './frames.ts'
import { drawLogo } from './logo.ts'
import { Screen } from './screen.ts'

const WIDTH = 680
const LOGO_HEIGHT = 200
/** What the page's frame takes. */
const RIM = { across: 84, down: 140 }
const HEADING_MARK = /^#\s*/

type LineStyle = { size: number; color?: string }

/** The lines of `text.credits.lines`, under the logo. */
export class CreditsScreen extends Screen {
  readonly name = 'credits'

  widgets(): Widget[] {
    const { context } = this
    const { constants, text } = context.definition
    const { colors, textSizes } = constants
    const linesIn = (width: number): { words: string; style: LineStyle; height: number }[] =>
      text.credits.lines.map((line) => {
        const [words, isHeading] = [line.replace(HEADING_MARK, ''), HEADING_MARK.test(line)]
        const style = isHeading ? { size: textSizes.button, color: colors.accent } : { size: textSizes.body }
        const { height } = context.canvas.measure(words || ' ', style.size, width)
        return { words, style, height: height + (isHeading ? 24 : 6) }
      })
    const lay = (area: Rect): Widget[] => {
      const cut = new Cutter(area)
      const logo = cut.top(LOGO_HEIGHT)
      const lines = linesIn(area.width).map(({ words, style, height }) =>
        context.kit.label(cut.top(height), words, { ...style, lines: Infinity }),
      )
      return [{ rect: logo, draw: () => drawLogo(context, logo) }, ...lines]
    }
    const narrowest = Math.min(WIDTH, context.canvas.bounds.width) - RIM.across
    const height = linesIn(narrowest).reduce((sum, line) => sum + line.height, LOGO_HEIGHT + RIM.down)
    const { widgets, body } = pageFrame(context, text.credits.title, WIDTH, height)
    return [...widgets, ...scrolling(context, this.controls.scroller, body, lay)]
  }

  override act(action: Action): void {
    if (!isDirection(action)) super.act(action)
    else if (action === 'up' || action === 'down') this.controls.wheel(action === 'up' ? -1 : 1)
  }

  override describe(): object {
    return { lines: this.context.definition.text.credits.lines }
  }
}
