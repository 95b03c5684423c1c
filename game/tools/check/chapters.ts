// What a game's chapters and levels ask for, and what is wrong with its chapters as a whole.
import { distance, type Size } from '../../../engine/geometry.ts'
import { Campaign, type Chapter } from '../../content/campaign.ts'
import { CHAPTER_FILE, isChapterFile, type ChapterFile } from '../../content/chapter-file.ts'
import { FILE_START, Problems, quote, type Problem } from '../../core/problems.ts'
import type { Header } from '../../core/text/header.ts'
import { levelSheet } from '../../modes/levels.ts'
import { MapLayout } from '../../shell/journey/map/layout.ts'
import type { OpenGame } from '../../shell/shell.ts'
import { contentFilesOf } from '../game-files.ts'
import type { Mention } from './mentions.ts'

/** A picture or a piece of music that a chapter or a level names. */
export interface Named {
  name: string
  key: 'backdrop' | 'music' | 'map' | 'scenery' | 'landmarks'
  place: Mention
}

/** The narrowest that a window gets, in points. */
const PHONE = { width: 540, height: 960 }

export function campaignOf({ folder, definition }: OpenGame): Campaign {
  return new Campaign(folder.folders.source, folder.root, definition.catalog, () => undefined)
}

function placeOf(file: string, header: Header, key: string): Mention {
  const { line, column } = header.find(key) ?? FILE_START
  return { file, line, column }
}

export function namedByChapters({ chapters }: Campaign): Named[] {
  return chapters.flatMap(({ file }) => {
    const named = ({ path, header, keys }: ChapterFile, key: Named['key']): Named[] =>
      [keys[key] ?? []].flat().map((name) => ({ name, key, place: placeOf(path, header, key) }))
    return file
      ? (['backdrop', 'music', 'map', 'scenery', 'landmarks'] as const).flatMap((key) => named(file, key))
      : []
  })
}

/** It reads every level. */
export function namedByCampaign(campaign: Campaign): Named[] {
  const byLevels = campaign.entries.flatMap(({ path, load }) => {
    const level = load()
    if (level instanceof Error) return []
    return (['backdrop', 'music'] as const).flatMap((key) => {
      const name = level[key]
      return name ? { name, key, place: placeOf(path, levelSheet(level.source).header, key) } : []
    })
  })
  return [...namedByChapters(campaign), ...byLevels]
}

export const isMusic = ({ key }: Named): boolean => key === 'music'
export const isPicture = (named: Named): boolean => !isMusic(named)
/** Whether it is drawn as wide as the window. */
export const isWide = ({ key }: Named): boolean => key === 'backdrop' || key === 'map'
export const namesOf = (named: readonly Named[]): string[] => [...new Set(named.map(({ name }) => name))]

/** `sizeOf` gives that of a picture, if it can be read. */
export function chapterProblems(
  game: OpenGame,
  campaign: Campaign,
  sizeOf: (name: string) => Size | undefined,
): Problem[] {
  const { chapters } = campaign
  const reachable = reachableChapters(chapters)
  const stars = 3 * reachable.reduce((sum, { entries }) => sum + entries.length, 0)
  const own = chapters.flatMap((chapter) => {
    const { file, gate, id, map } = chapter
    if (!file) return []
    const at = (key: string): Mention => placeOf(file.path, file.header, key)
    const problems = new Problems(file.path)
    const hasTwin = chapters.some((other) => other !== chapter && other.id === id)
    const size = map === undefined ? undefined : sizeOf(map)
    if (gate && gate.stars > stars)
      problems.error(
        at('opens'),
        `this chapter never opens, since at most ${stars} stars can be earned without it; ask for fewer`,
      )
    if (hasTwin && id)
      problems.warn(
        at('id'),
        `another chapter has the id ${quote(id)} too, so they share their scenes; give one an id of its own`,
      )
    if (size && isCrowded(chapter, size))
      problems.warn(
        at(chapter.points ? 'points' : 'map'),
        'on a phone, some levels overlap on this picture; move their points apart, or use a taller picture',
      )
    if (!game.definition.constants.menu.map && (map ?? chapter.scenery ?? chapter.landmarks))
      problems.warn(
        at(map ? 'map' : chapter.scenery ? 'scenery' : 'landmarks'),
        'this is not shown, since the game has no map; add "menu: { map: true }" to its constants',
      )
    return [...file.problems, ...problems.all]
  })
  return [...own, ...strayFiles(game, campaign)]
}

/** Those that a player who wins every star can open. */
function reachableChapters(chapters: readonly Chapter[]): Chapter[] {
  const open = new Set<Chapter>()
  for (let [stars, known] = [0, -1]; known < open.size;) {
    known = open.size
    let isRoadOpen = true
    for (const chapter of chapters) {
      const { gate = { follows: false, stars: 0 }, entries, isOptional } = chapter
      if (!open.has(chapter) && gate.stars <= stars && (isRoadOpen || !gate.follows)) {
        open.add(chapter)
        stars += 3 * entries.length
      }
      if (!isOptional) isRoadOpen = open.has(chapter)
    }
  }
  return [...open]
}

function isCrowded(chapter: Chapter, size: Size): boolean {
  const { stops } = new MapLayout([chapter], PHONE, () => size)
  return stops.some((stop, index) => stops.slice(0, index).some((other) => distance(stop, other) < stop.size))
}

function strayFiles({ folder }: OpenGame, { chapters }: Campaign): Problem[] {
  const message = `this file is not used, because a ${CHAPTER_FILE} belongs directly in a chapter's folder, and that must hold a level`
  return contentFilesOf(folder.root)
    .filter(
      ({ kind, path }) => kind === 'level' && isChapterFile(path) && !chapters.some(({ file }) => file?.path === path),
    )
    .map(({ path }) => ({ severity: 'warning', file: path, ...FILE_START, message }))
}
