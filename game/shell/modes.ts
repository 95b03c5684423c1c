import { around, centerOf, clamp, inset, type Rect } from '../../engine/geometry.ts'
import { columns, Cutter } from '../../engine/ui/layout.ts'
import type { Widget } from '../../engine/ui/widget.ts'
import { fill, formatNumber, lookUp } from '../core/words.ts'
import { MODE_NAMES, readLevel } from '../modes/levels.ts'
import type { ExtraGame } from '../views/mode-interface.ts'
import { isNarrow, listPage, pageFrame, scrolling } from './frames.ts'
import { orExplain } from './message.ts'
import type { Origin } from './navigator.ts'
import { drawPreview } from './preview.ts'
import { Screen } from './screen.ts'

const ROW = { width: 720, height: 84 }
const NARROW_ROW = { ...ROW, height: 104 }
/** More games than this are grouped by their modes. */
const LONGEST_LIST = 6
const GROUP = { width: 330, mostColumns: 3, heading: 108, row: 50, rowGap: 6, gap: 20 }
/** Each mode shows these in its own way. */
const EMBLEM = { board: ['2 1 3', '2 1 1', '4 4 3'], layers: {} }

type Offer = ExtraGame & { mode: string; widget: string }

/** The games outside the campaign. */
export class ModesScreen extends Screen {
  readonly name = 'modes'
  protected override readonly firstFocus = this.groups.at(0)?.at(0)?.widget

  /** The games of each mode that is offered. */
  private get groups(): Offer[][] {
    const { definition, modes } = this.context
    const { menu } = definition.constants
    const offersOf = (mode: string): Offer[] =>
      modes[mode].extraGames(definition).flatMap((game) => {
        const isShared = !game.level && mode !== MODE_NAMES[0]
        return menu.games.includes(game.id) ? { ...game, mode, widget: isShared ? `${mode}-${game.id}` : game.id } : []
      })
    return menu.modes.map(offersOf).filter(({ length }) => length > 0)
  }

  widgets(): Widget[] {
    const { context, groups } = this
    const games = groups.flat()
    if (games.length > LONGEST_LIST) return this.groupedPage(groups)
    const makers = games.map((game) => (rect: Rect) => this.card(rect, game, () => this.drawGame(rect, game)))
    const row = isNarrow(context) ? NARROW_ROW : ROW
    return listPage(context, this.controls.scroller, context.definition.text.modes.title, row, makers)
  }

  private groupedPage(groups: Offer[][]): Widget[] {
    const { context } = this
    const { canvas, definition } = context
    const pitch = canvas.touchable(GROUP.row) + GROUP.rowGap
    const height = GROUP.heading + pitch * Math.max(...groups.map(({ length }) => length))
    const room = clamp(Math.floor((canvas.bounds.width - 80) / GROUP.width), 1, GROUP.mostColumns)
    const lines = Math.ceil(groups.length / room)
    const across = Math.ceil(groups.length / lines)
    const width = Math.max(620, across * 400)
    const { widgets, body } = pageFrame(context, definition.text.modes.title, width, 110 + lines * (height + GROUP.gap))
    const lay = (area: Rect): Widget[] =>
      groups.flatMap((games, index) => {
        const line = { ...area, y: area.y + Math.floor(index / across) * (height + GROUP.gap), height }
        const cut = new Cutter(columns(line, across, GROUP.gap)[index % across])
        const heading = cut.top(GROUP.heading)
        const cards = games.map((game) => {
          const rect = { ...cut.top(pitch), height: pitch - GROUP.rowGap }
          return this.card(rect, game, () => this.drawTitle(new Cutter(inset(rect, 16, 2), 10), game))
        })
        return [{ rect: heading, draw: () => this.drawHeading(heading, games[0].mode) }, ...cards]
      })
    return [...widgets, ...scrolling(context, this.controls.scroller, body, lay)]
  }

  private card(rect: Rect, game: Offer, draw: () => void): Widget {
    return this.context.kit.card(rect, { id: game.widget, press: () => this.open(game) }, draw)
  }

  private open({ id, mode, level, rival }: Offer): void {
    const { context } = this
    const { to } = context.navigator
    if (!level) return to.custom(mode)
    const play = (extra: Origin['extra']): void => {
      const { constants, text, catalog } = context.definition
      orExplain(context, text.levels.broken, () => {
        const written = readLevel(constants.modes[level], `constants.modes.${level}`, catalog)
        to.level({ ...written, id: level, name: context.languages.source.text.modes[id].title }, { extra })
      })
    }
    if (rival === 'computer') to.strength(mode, (strength) => play({ rival: strength }))
    else play(rival ? { rival } : { table: id })
  }

  private drawHeading(rect: Rect, mode: string): void {
    const { constants, text } = this.context.definition
    const { title, help } = lookUp(text.modeNames, mode) ?? { title: mode, help: '' }
    const cut = new Cutter({ ...rect, height: rect.height - 6 }, 10)
    drawPreview(this.context, cut.left(cut.rest.height), { mode, position: EMBLEM })
    const lines = new Cutter(cut.rest)
    const style = { align: 'left', size: constants.textSizes.heading - 4, color: constants.colors.accent } as const
    this.context.kit.write(title, lines.top(44), style)
    this.writeHelp(help, lines.rest)
  }

  /** A game's icon and title, and under them its best score. */
  private drawTitle(cut: Cutter, { id, icon, rival }: Offer): void {
    const { constants, text } = this.context.definition
    const { kit, canvas } = this.context
    const { colors, textSizes } = constants
    const best = this.bestOf(id)
    canvas.picture(icon, centerOf(cut.left(34)), 34, { color: colors.accent })
    const lines = new Cutter(around(centerOf(cut.rest), cut.rest.width, Math.min(cut.rest.height, 54)))
    const size = cut.rest.height > GROUP.row ? textSizes.button : textSizes.body
    if (best) kit.write(best, lines.bottom(20), { align: 'left', size: textSizes.small - 3, color: colors.accent })
    // The heading names the mode, so the long titles need not.
    const { title } = text.modes[rival === 'human' ? 'two' : (rival ?? id)]
    kit.write(title, lines.rest, { align: 'left', size: size - (best ? 2 : 0) })
  }

  private drawGame(rect: Rect, { id, icon }: Offer): void {
    const { constants, text } = this.context.definition
    const { kit, canvas } = this.context
    const { colors, textSizes } = constants
    const { title, help } = text.modes[id]
    const cut = new Cutter(inset(rect, 18, 6), 14)
    canvas.picture(icon, centerOf(cut.left(60)), 60, { color: colors.accent })
    const lines = new Cutter(cut.rest)
    const heading = new Cutter(lines.top(38))
    const best = this.bestOf(id)
    if (best) kit.write(best, heading.right(180), { align: 'right', size: textSizes.small, color: colors.accent })
    kit.write(title, heading.rest, { align: 'left', size: textSizes.button })
    this.writeHelp(help, lines.rest)
  }

  private writeHelp(help: string, rect: Rect): void {
    const { colors, textSizes } = this.context.definition.constants
    this.context.kit.write(help, rect, {
      align: 'left',
      size: textSizes.small,
      color: colors.dimText,
      lines: 2,
      valign: 'top',
    })
  }

  private bestOf(id: string): string | undefined {
    const { text } = this.context.definition
    const best = this.context.storage.progress.highScores(id).at(0)
    return best && fill(text.modes.best, { score: formatNumber(text, best.score) })
  }
}
