import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import { shuffleIn } from '../../core/catalog.ts'
import type { Definition } from '../../core/definition.ts'
import type { Prop } from '../../core/mechanic.ts'
import { fillNumbers, formatNumber } from '../../core/words.ts'
import type { ViewContext } from '../../views/context.ts'
import { drawIcon, portraitOf } from '../../views/icons.ts'
import { titleOf } from '../../views/looks.ts'
import type { Offer } from '../../views/stage.ts'
import type { GridGame } from '../rules/game.ts'
import type { BoardView } from './board-view.ts'

/** How many props show at once, beside the button for more. */
const PAGE = 7

/** A prop that is waiting for its cells. */
export type Aim = Pick<Prop, 'name' | 'cells'>

export function holdsShuffle(game: GridGame): boolean {
  return game.props[shuffleIn(game.level.catalog)?.name ?? ''] > 0
}

/** Whether this is the prop that gets the player out of a dead end, or out of the lack of moves. */
function isRescue(game: GridGame, prop: Pick<Prop, 'name' | 'rescues'>): boolean {
  if (!game.props[prop.name]) return false
  if (game.movesLeft === 0) return prop.rescues === 'out-of-moves'
  return game.isDeadEnd && (holdsShuffle(game) ? prop === shuffleIn(game.level.catalog) : prop.rescues === 'dead-end')
}

/** "+5 moves", as a trial of the prop tells, or else its title. */
function offerWords(definition: Definition, game: GridGame, { name, cells }: Aim): string {
  const { text } = definition
  const trial = game.another(0)
  trial.copyFrom(game)
  const count = cells === 0 && !trial.play(name) ? trial.movesLeft : 0
  return count > 0 ? fillNumbers(text, text.callOuts.extraMoves, { count }) : titleOf(definition, name)
}

/** The buttons of a level's props. Where there are too many for the panel, one of them turns to the next few. */
export class PropButtons {
  private first = 0
  private readonly counts = new Map<string, number>()

  constructor(
    private readonly context: ViewContext,
    private readonly board: Pick<BoardView, 'isMoving' | 'flights'>,
    private readonly use: (prop: Aim) => void,
  ) {}

  specs(
    game: GridGame,
    { aimed, takesPicks, isAtRest }: { aimed: string | undefined; takesPicks: boolean; isAtRest: boolean },
  ): ButtonSpec[] {
    const { context } = this
    const { text, textures } = context.definition
    const all = game.level.catalog.props
      .filter(({ name }) => Object.hasOwn(game.props, name))
      .map((prop): ButtonSpec => ({
        id: prop.name,
        icon: (center, size) =>
          drawIcon(context, prop.name, center, size * (portraitOf(context, prop.name).texture ? 1 : 1.25)),
        badge: formatNumber(text, this.shownCount(prop.name, game.props[prop.name])),
        primary: aimed === prop.name || (isAtRest && isRescue(game, prop)),
        disabled: !game.props[prop.name] || !takesPicks,
        press: () => this.use(prop),
      }))
    if (all.length <= PAGE + 1) return all
    // The last page is filled up from the one before, so that the buttons keep their places.
    const shown = all.slice(Math.min(this.first, all.length - PAGE)).slice(0, PAGE)
    const more = {
      id: 'props:more',
      icon: textures.icons.next,
      primary: all.some((spec) => spec.primary && !shown.includes(spec)),
      press: () => (this.first = this.first + PAGE < all.length ? this.first + PAGE : 0),
    }
    return [...shown, more]
  }

  /** The props that give moves, once there are none. */
  offers(game: GridGame): Offer[] {
    const { context } = this
    const { definition } = context
    return game.level.catalog.props
      .filter((prop) => game.movesLeft === 0 && isRescue(game, prop))
      .map((prop) => () => ({
        id: prop.name,
        label: offerWords(definition, game, prop),
        icon: (center, size) => drawIcon(context, prop.name, center, size),
        badge: formatNumber(definition.text, game.props[prop.name]),
        press: () => this.use(prop),
      }))
  }

  /** One that the board yields is counted once it has flown here. */
  private shownCount(name: string, held: number): number {
    const isOnItsWay = this.board.isMoving || this.board.flights.owedTo(name) > 0
    const count = isOnItsWay ? Math.min(held, this.counts.get(name) ?? held) : held
    this.counts.set(name, count)
    return count
  }
}
