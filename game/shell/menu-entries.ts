import type { Rect } from '../../engine/geometry.ts'
import type { ButtonSpec } from '../../engine/ui/kit.ts'
import type { Widget } from '../../engine/ui/widget.ts'
import { dayOf, streakOn } from '../storage/days.ts'
import { fill, formatNumber, translate } from '../core/words.ts'
import { MODES } from '../modes/table.ts'
import { Memory } from '../online/client/memory.ts'
import type { Context } from './context.ts'
import { resumeSave } from './open-save.ts'

/** What the player can go back to: the autosave, and the code of an online match whose seat is held. */
export interface Unfinished {
  game?: { path: string; level: string | undefined }
  match?: string
}

type Way = 'rejoin' | 'continue' | 'daily' | 'modes' | 'online' | 'records' | 'saves' | 'editor'

/** Each is there if the game, the host and the moment have it. */
export type Entries = { play: ButtonSpec } & Partial<Record<Way | 'settings' | 'credits' | 'quit', ButtonSpec>>

export const present = <Item>(...items: (Item | undefined | false)[]): Item[] =>
  items.filter((item) => !!item) as Item[]

export function lookAround({ definition, storage }: Context): Unfinished {
  const path = storage.saves.autosavePath
  // The online screen says what is wrong with a seat's file.
  const { wish } = new Memory(definition, storage, () => undefined).orphanedSeats().at(0) ?? {}
  return {
    game: path === undefined ? undefined : { path, level: storage.saves.levelNameOf(path) },
    match: wish && 'code' in wish ? wish.code : undefined,
  }
}

/** Only a full board can wait for a button. */
export function hasPlayStyles({ definition }: Context): boolean {
  const { playStyle, modes } = definition.constants.menu
  return playStyle && modes.some((mode) => MODES[mode].rules.needsBoard)
}

/** With no saved games, the button that saves replays stands among the settings. */
export function hasSettings(context: Context): boolean {
  const { settings, saves, bigPlay } = context.definition.constants.menu
  return settings.length > 0 || !saves || (bigPlay && hasPlayStyles(context))
}

export function playStyleRow(context: Context, rect: Rect): Widget {
  const { menu } = context.definition.text
  const { manual } = context.settings
  const change = (): void => context.changeSettings({ manual: !manual })
  return context.kit.stepper(rect, 'style', menu.style, manual ? menu.manual : menu.automatic, change)
}

/** A mark while today's level waits to be won, and then the streak. */
function dailyBadge({ definition, storage }: Context): string | undefined {
  const [today, won] = [dayOf(new Date()), storage.progress.feats.daysWon]
  if (!won.has(today)) return '!'
  return definition.constants.menu.streak ? formatNumber(definition.text, streakOn(today, won)) : undefined
}

export function entriesOf(context: Context, { game, match }: Unfinished): Entries {
  const { constants, text, textures, online } = context.definition
  const { menu } = constants
  const { icons } = textures
  const { to } = context.navigator
  const entry = (
    isThere: boolean,
    id: string,
    label: string,
    icon: string,
    press: () => void,
  ): ButtonSpec | undefined => (isThere ? { id, label, icon, press } : undefined)
  const level = game?.level && translate(text, 'level name', game.level)
  const resume = level ? fill(text.menu.continueWith, { level }) : text.menu.continue
  const rejoin = fill(online.text.hub.resume, { code: match ?? '' })
  const honors = menu.records ? text.records.title : text.records.badges
  const daily = entry(menu.daily, 'daily', text.daily.title, icons.daily, () => to.daily())
  return {
    rejoin: entry(match !== undefined, 'rejoin', rejoin, icons.versus, () => to.rejoin()),
    continue: game && { id: 'continue', label: resume, icon: icons.play, press: () => resumeSave(context, game.path) },
    play: { id: 'play', label: text.play, icon: icons.levels, press: () => to.levels() },
    daily: daily && { ...daily, badge: dailyBadge(context) },
    modes: entry(menu.games.length > 0, 'modes', text.modes.title, icons.endless, () => to.modes()),
    online: entry(menu.online, 'online', text.menu.online, icons.versus, () => to.online()),
    records: entry(menu.records || menu.badges, 'records', honors, icons.records, () => to.records()),
    saves: entry(menu.saves, 'saves', text.saves.title, icons.save, () => to.saves()),
    editor: entry(menu.editor && !!to.editor, 'editor', text.menu.editor, icons.editor, () => to.editor?.()),
    settings: entry(hasSettings(context), 'settings', text.settings.title, icons.settings, () => to.settings()),
    credits: entry(text.credits.lines.length > 0, 'credits', text.credits.title, icons.credits, () => to.credits()),
    quit: entry(menu.quit && context.canQuit, 'quit', text.menu.quit, icons.quit, () => context.quit()),
  }
}
