import type { Level } from '../core/mode.ts'
import type { Game } from '../game.ts'
import { startSession } from '../modes/levels.ts'
import type { Context, Loader } from './context.ts'
import { CreditsScreen } from './credits.ts'
import { CustomScreen } from './custom.ts'
import { DailyDialog } from './honors/daily.ts'
import { RecordsScreen } from './honors/records.ts'
import { journeyPlaces } from './journey/places.ts'
import { KeysScreen } from './keys.ts'
import { LanguageScreen } from './language-list.ts'
import { MenuScreen } from './menu.ts'
import { ModesScreen } from './modes.ts'
import type { Places } from './navigator.ts'
import { unlessItLosesAGame } from './open-save.ts'
import { CardsDialog } from './play/cards.ts'
import { openCards } from './play/opening.ts'
import { PauseDialog } from './play/pause.ts'
import { PlayScreen } from './play/play-screen.ts'
import { ReplayScreen } from './play/replay.ts'
import { ResultDialog } from './play/result.ts'
import { SaveDialog } from './play/save.ts'
import { SavesScreen } from './saves.ts'
import type { Screen } from './screen.ts'
import { SettingsScreen } from './settings.ts'
import { storyPlaces } from './story/places.ts'
import { StrengthDialog } from './strength.ts'

const loadOnline: Loader = async () => (await import('../online/screens/open.ts')).openOnline

/** Which screen each place is. */
export function placesOf(context: Context, game: Game<Screen>, loadEditor?: Loader): Places {
  const later = (load: Loader) => (): void => {
    const asker = game.top
    void Promise.all([load(), context.loadModes()]).then(([open]) => {
      if (game.top === asker) open(context)
      context.wake()
    })
  }

  /** On the web, a mode's code may still be on its way. A place needs all modes, unless it is one level's. */
  const loaded = (go: () => void, level?: Level): void => {
    const asker = game.top
    const arrive = (): void =>
      !level || level.mode in context.modes ? go() : context.report(context.definition.text.absentMode)
    const loading = context.loadModes(level && [level.mode])
    if (!loading) return arrive()
    void loading.then(() => {
      if (game.top === asker) arrive()
      context.wake()
    })
  }

  const to: Places = {
    menu(key) {
      game.show(new MenuScreen(context))
      if (key !== undefined) to.levels(key)
    },
    ...journeyPlaces(context, game, loaded),
    modes: () => loaded(() => game.push(new ModesScreen(context))),
    custom: (mode) => game.push(new CustomScreen(context, mode)),
    strength: (mode, choose) => game.push(new StrengthDialog(context, mode, choose)),
    saves: (newcomer) =>
      loaded(() => {
        const screen = game.top instanceof SavesScreen ? game.top : new SavesScreen(context)
        if (screen !== game.top) game.push(screen)
        if (newcomer !== undefined) screen.takeIn(newcomer)
      }),
    daily: () => loaded(() => game.push(new DailyDialog(context))),
    records: () => game.push(new RecordsScreen(context)),
    credits: () => game.push(new CreditsScreen(context)),
    settings: () => game.push(new SettingsScreen(context)),
    keys: () => loaded(() => game.push(new KeysScreen(context))),
    languages: () => game.push(new LanguageScreen(context)),
    level: (level, origin, seed = context.newSeed()) =>
      loaded(() => {
        const session = startSession(level, context.definition.constants, seed)
        unlessItLosesAGame(context, session, () => {
          to.play(session, { manual: context.settings.manual, ...origin, elapsed: 0, unshownSteps: 0 })
          openCards(context, session, origin)
        })
      }, level),
    play: (session, state) => loaded(() => game.show(new PlayScreen(context, session, state)), session.level),
    replay: (session, extra) => loaded(() => game.push(new ReplayScreen(context, session, extra)), session.level),
    cards: (cards, level) => game.push(new CardsDialog(context, cards, level)),
    ...storyPlaces(context),
    pause: (play) => game.push(new PauseDialog(context, play)),
    save: (play) => game.push(new SaveDialog(context, play)),
    result: (play, honors) => game.push(new ResultDialog(context, play, honors)),
    online: later(loadOnline),
    rejoin: later(async () => (await import('../online/screens/open.ts')).rejoin),
    editor: loadEditor && later(loadEditor),
  }
  return to
}
