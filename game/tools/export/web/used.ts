// The pictures of a web export: which travel together, and how each may be packed.
import type { LevelEntry } from '../../../content/campaign.ts'
import type { Level } from '../../../core/mode.ts'
import { lookOf } from '../../../views/looks.ts'
import { isPicture, isWide, namesOf } from '../../check/chapters.ts'
import { badgePictures, fixedPictures, lookPictures, posedPictures, widePictures, wordsIn } from '../../check/used.ts'
import { castPictures } from '../../story/index.ts'
import type { CheckedGame } from '../game.ts'
import { absentPictures, pictureOwners } from '../modes.ts'

export interface UsedPicture {
  name: string
  /** A frame is stretched or laid edge to edge, which would show the least flaw. */
  role: 'backdrop' | 'frame' | 'sprite'
  /** Those of one part share their downloads, so a screen that waits for one waits for them all. */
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

/** The part that every start waits for. */
export const FIRST = 'first'
export const LOOK = 'look'
export const RIVALS = 'rivals'

export function levelOf(entry: LevelEntry): Level {
  const level = entry.load()
  if (level instanceof Error) throw level
  return level
}

/** Every picture that the game can ask for, in the order of loading. One that comes twice goes with its first part. */
export function usedPictures(game: CheckedGame): UsedPicture[] {
  const { definition } = game
  const { textures, constants } = definition
  const { map, ...offMap } = textures
  const [owners, absent, cast] = [pictureOwners(game), absentPictures(game), castPictures(game)]
  const [wide, badges] = [widePictures(definition), badgePictures(definition)]
  const pieces = posedPictures(game, [...textures.pieces])
  const named = game.named.filter((one) => isPicture(one) && (constants.menu.map || one.key === 'backdrop'))
  const inPart =
    (part: string) =>
    (name: string): UsedPicture => ({ name, role: 'sprite', part })
  const ofMode =
    (otherwise: string) =>
    (name: string): UsedPicture =>
      inPart(owners.has(name) ? `mode ${owners.get(name)?.[0]}` : otherwise)(name)
  const backdrop = (name: string): UsedPicture => ({ name, role: 'backdrop', part: `backdrop ${name.toLowerCase()}` })
  const fixed = fixedPictures(game, offMap).filter((name) => !wide.includes(name))
  const pictures: UsedPicture[] = [
    ...FRAMES.map((key) => ({ name: textures[key], role: 'frame', part: FIRST }) as const),
    // A level shows one face at first, and another at its first move.
    ...cast.companions.map((name) => inPart(name)(name)),
    // A mechanic with a card is one that a level brings in. Any other may show anywhere.
    ...[...lookPictures(game)].flatMap(([look, names]) =>
      names.map(ofMode(lookOf(definition, look).help ? `${LOOK} ${look}` : FIRST)),
    ),
    ...fixed.map((name) => ofMode(pieces.includes(name) ? 'pieces' : badges.includes(name) ? 'badges' : FIRST)(name)),
    ...cast.rivals.map(inPart(RIVALS)),
    ...cast.faces.map(inPart('story')),
    ...[...wide, ...namesOf(named.filter(isWide)), ...cast.backdrops].map(backdrop),
    // Last, since no level waits for the map's.
    ...(constants.menu.map ? [...wordsIn(map), ...namesOf(named)] : []).map(inPart('map')),
  ]
  return pictures
    .filter(({ name }) => !absent.includes(name))
    .sort((a, b) => Number(b.part === FIRST) - Number(a.part === FIRST))
}
