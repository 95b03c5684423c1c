// When a web export needs each picture, and how it may be packed.
import type { Campaign, LevelEntry } from '../../../content/campaign.ts'
import { shuffleIn } from '../../../core/catalog.ts'
import type { Definition } from '../../../core/definition.ts'
import type { Level } from '../../../core/mode.ts'
import { startSession } from '../../../modes/levels.ts'
import { MODES } from '../../../modes/table.ts'
import { lookOf } from '../../../views/looks.ts'
import { isPicture, isWide, namesOf } from '../../check/chapters.ts'
import { badgePictures, fixedPictures, lookPictures, widePictures, wordsIn } from '../../check/used.ts'
import { castPictures } from '../../story/index.ts'
import type { CheckedGame } from '../game.ts'
import { absentPictures, pictureOwners } from '../modes.ts'

export interface UsedPicture {
  name: string
  /** A frame is stretched or laid edge to edge, which would show the least flaw. */
  role: 'backdrop' | 'frame' | 'sprite'
  /** `first` if the menus or the first chapter may show it; else the one mode that does, a backdrop's own, a kind of face, or `later`. */
  part: string
}

const FRAMES = [
  'cell',
  'frameOuter',
  'frameEdge',
  'frameInner',
  'panel',
  'card',
  'inset',
  'button',
  'primaryButton',
  'pill',
  'focus',
  'banner',
] as const

/** Each is a part of its own, so that a level need not wait for the others. */
export const partOfBackdrop = (name: string): string => `backdrop ${name.toLowerCase()}`

export function levelOf(entry: LevelEntry): Level {
  const level = entry.load()
  if (level instanceof Error) throw level
  return level
}

/** The mechanics and cards of the first chapter. */
async function earlyLooks(definition: Definition, campaign: Campaign): Promise<Set<string>> {
  // Every board has a shuffle, which no level names.
  const names = new Set([shuffleIn(definition.catalog)?.name ?? ''])
  for (const entry of campaign.chapters[0].entries) {
    const level = levelOf(entry)
    const { game } = startSession(level, definition.constants, 1)
    const cards = (await MODES[level.mode].interface()).cards(definition, game, 1)
    for (const name of [...level.mechanics, ...cards]) names.add(name)
  }
  return names
}

/** Every picture that the game can ask for, the early ones first. */
export async function usedPictures(game: CheckedGame, campaign: Campaign): Promise<UsedPicture[]> {
  const { definition } = game
  const { textures, constants } = definition
  const { map, ...offMap } = textures
  const [owners, absent] = [pictureOwners(game), absentPictures(game)]
  const earlyModes = [constants.menu.modes[0], ...campaign.chapters[0].entries.map((entry) => levelOf(entry).mode)]
  const sprite = (name: string, isEarly: boolean): UsedPicture => {
    const modes = owners.get(name) ?? []
    if (modes.length === 0 || modes.some((mode) => earlyModes.includes(mode)))
      return { name, role: 'sprite', part: isEarly ? 'first' : 'later' }
    return { name, role: 'sprite', part: new Set(modes).size === 1 ? modes[0] : 'later' }
  }
  const pictures: UsedPicture[] = [
    ...widePictures(definition).map((name) => ({ name, role: 'backdrop', part: 'first' }) as const),
    ...FRAMES.map((key) => ({ name: textures[key], role: 'frame', part: 'first' }) as const),
    ...fixedPictures(game, offMap).map((name) => sprite(name, !badgePictures(definition).includes(name))),
  ]
  const named = game.named.filter((one) => isPicture(one) && (constants.menu.map || one.key === 'backdrop'))
  const cast = castPictures(game)
  pictures.push(
    ...cast.companions.map((name) => ({ name, role: 'sprite', part: 'companions' }) as const),
    ...cast.rivals.map((name) => ({ name, role: 'sprite', part: 'rivals' }) as const),
    ...cast.faces.map((name) => ({ name, role: 'sprite', part: 'story' }) as const),
    ...[...namesOf(named.filter(isWide)), ...cast.backdrops].map(
      (name) => ({ name, role: 'backdrop', part: partOfBackdrop(name) }) as const,
    ),
  )
  const early = await earlyLooks(definition, campaign)
  for (const [look, names] of lookPictures(game)) {
    // A mechanic with a card is one that a level brings in. Any other may show anywhere.
    pictures.push(...names.map((name) => sprite(name, !lookOf(definition, look).help || early.has(look))))
  }
  // Last, since a picture goes with the first part that has it, and no level waits for the map's.
  const onMap = constants.menu.map ? [...wordsIn(map), ...namesOf(named)] : []
  pictures.push(...onMap.map((name) => ({ name, role: 'sprite', part: 'map' }) as const))
  return pictures
    .filter(({ name }) => !absent.includes(name))
    .sort((a, b) => Number(b.part === 'first') - Number(a.part === 'first'))
}
