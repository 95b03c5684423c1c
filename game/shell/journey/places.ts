import type { Game } from '../../game.ts'
import type { Context } from '../context.ts'
import { LevelsScreen } from '../levels.ts'
import type { Places } from '../navigator.ts'
import type { Screen } from '../screen.ts'
import { MapScreen } from './map/map-screen.ts'
import { TitleCard } from './title-card.ts'
import { locksOf, nextOpen, occasionsAfter, occasionsBefore, showsMap } from './way.ts'

/** The map or the list, as the game and the player want it, from the campaign as it was last read. */
export function levelsScreen(context: Context, key?: string): Screen {
  return showsMap(context) ? new MapScreen(context, key) : new LevelsScreen(context, key)
}

/** The ways into and out of the campaign's levels. `loaded` waits for the code of the modes. */
export function journeyPlaces(
  context: Context,
  game: Game<Screen>,
  loaded: (go: () => void) => void,
): Pick<Places, 'levels' | 'enter' | 'onward'> {
  return {
    levels(key) {
      const open = (): void => game.push(levelsScreen(context, key))
      context.readCampaign()
      // The list shows each level's board.
      if (showsMap(context)) open()
      else loaded(open)
    },
    enter(entry) {
      const { to } = context.navigator
      const { progress } = context.storage
      const { chapter } = entry
      const level = entry.load()
      if (level instanceof Error) return
      const begin = (): void =>
        to.scenes(occasionsBefore(context, entry), () => to.level(level, { levelKey: entry.key }))
      const card = `chapter:${chapter.id}`
      if (!chapter.file || progress.hasSeen(card) || chapter.entries.some(locksOf(context).isWon)) return begin()
      progress.markSeen(card)
      game.push(new TitleCard(context, chapter, begin))
    },
    onward(key, goal) {
      const { to } = context.navigator
      const [entry, next] = [context.campaign.findByKey(key), nextOpen(context, key)]
      const { news } = context.storage.progress
      const go = (): void => {
        if (!next || goal === 'levels') return to.menu(next?.key ?? key)
        if (!showsMap(context) || !news || news.hadStars !== undefined) return to.enter(next)
        to.menu()
        game.push(new MapScreen(context, next.key, () => to.enter(next)))
      }
      to.scenes(entry ? occasionsAfter(context, entry) : [], go)
    },
  }
}
