import type { Game } from '../../game.ts'
import type { Context } from '../context.ts'
import { LevelsScreen } from '../levels.ts'
import type { Places } from '../navigator.ts'
import type { Screen } from '../screen.ts'
import { nextOpen, occasionsAfter, occasionsBefore } from './way.ts'

/** The ways into and out of the campaign's levels. `loaded` waits for the code of the modes. */
export function journeyPlaces(
  context: Context,
  game: Game<Screen>,
  loaded: (go: () => void) => void,
): Pick<Places, 'levels' | 'enter' | 'onward'> {
  return {
    levels: (key) => loaded(() => game.push(new LevelsScreen(context, key))),
    enter(entry) {
      const { to } = context.navigator
      const level = entry.load()
      if (level instanceof Error) return
      to.scenes(occasionsBefore(entry), () => to.level(level, { levelKey: entry.key }))
    },
    onward(key, goal) {
      const { to } = context.navigator
      const [entry, next] = [context.campaign.findByKey(key), nextOpen(context, key)]
      const go = (): void => (next && goal === 'next' ? to.enter(next) : to.menu(next?.key ?? key))
      to.scenes(entry ? occasionsAfter(context, entry) : [], go)
    },
  }
}
