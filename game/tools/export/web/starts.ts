// Which parts of a web export's pictures the menu and each level wait for, besides the first.
import type { Campaign, LevelEntry } from '../../../content/campaign.ts'
import { shuffleIn } from '../../../core/catalog.ts'
import { lookUp } from '../../../core/words.ts'
import { startSession } from '../../../modes/levels.ts'
import { MODES } from '../../../modes/table.ts'
import { isTight } from '../../../views/companion.ts'
import { findFace } from '../../../views/faces.ts'
import { lookPictures, widePictures, wordsIn } from '../../check/used.ts'
import type { CheckedGame } from '../game.ts'
import { keysOf, pictureOwners } from '../modes.ts'
import { levelOf, LOOK, RIVALS, usedPictures, type UsedPicture } from './used.ts'

export interface Starts {
  pictures: UsedPicture[]
  /** With the boards of the first chapter, where a new player goes next. */
  menu: Set<string>
  /** In the campaign's order. */
  levels: Set<string>[]
}

export async function planStarts(game: CheckedGame, campaign: Campaign): Promise<Starts> {
  const used = usedPictures(game)
  const { definition, folder } = game
  const { constants, textures, catalog } = definition
  const [looks, owners] = [lookPictures(game), [...pictureOwners(game)]]
  const parts = new Map(used.toReversed().map(({ name, part }) => [name.toLowerCase(), part]))
  const partsOf = (names: string[]): string[] => names.flatMap((name) => parts.get(name.toLowerCase()) ?? [])
  const ofMode = (mode: string): string[] => {
    const own = keysOf(mode).flatMap((key) => wordsIn(lookUp(textures, key) ?? []))
    const cards = owners.flatMap(([name, modes]) => (modes.includes(mode) ? name : []))
    return [...(own.length > 0 ? own : textures.pieces), ...cards]
  }
  // Every board has a shuffle, which no level names.
  const shuffle = shuffleIn(catalog)?.name ?? ''

  const ofLevel = async (entry: LevelEntry): Promise<{ board: string[]; around: string[] }> => {
    const level = levelOf(entry)
    const { chapter } = entry
    const rules = startSession(level, constants, 1).game
    const cards = (await MODES[level.mode].interface()).cards(definition, rules, 1)
    // What a goal collects need be none of the level's mechanics.
    const words = level.source.toLowerCase().split(/[^\p{L}\d-]+/u)
    const names = [shuffle, ...level.mechanics, ...cards, ...words]
    const face = findFace(
      folder.folders,
      chapter.companion ?? constants.companion,
      isTight(rules) ? 'think' : undefined,
    )
    const backdrop = level.backdrop ?? chapter.backdrop ?? textures.backdrop
    return {
      board: partsOf([...ofMode(level.mode), ...names.flatMap((name) => looks.get(name) ?? [])]),
      around: [...partsOf([backdrop, face ?? '']), ...(level.players > 1 ? [RIVALS] : [])],
    }
  }

  const levels = await Promise.all(campaign.entries.map(ofLevel))
  const early = levels.flatMap(({ board }, at) => (campaign.entries[at].chapter === campaign.chapters[0] ? board : []))
  const onBoards = new Set(levels.flatMap(({ board }) => board))
  const isSpare = ({ part }: UsedPicture): boolean => part.startsWith(`${LOOK} `) && !onBoards.has(part)
  return {
    // The looks that no level has may as well be one download.
    pictures: used.map((picture) => (isSpare(picture) ? { ...picture, part: LOOK } : picture)),
    menu: new Set([
      ...partsOf([...widePictures(definition), ...textures.pieces, ...ofMode(constants.menu.modes[0])]),
      ...early,
    ]),
    levels: levels.map(({ board, around }) => new Set([...board, ...around])),
  }
}
