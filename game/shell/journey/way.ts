import { fileName } from '../../../engine/resources/paths.ts'
import { isBroken, type Chapter, type LevelEntry } from '../../content/campaign.ts'
import { Locks, type Wants } from '../../content/locks.ts'
import type { Occasion } from '../../content/story/occasions.ts'
import type { Words } from '../../core/definition.ts'
import { fill, fillNumbers, translate } from '../../core/words.ts'
import type { Context } from '../context.ts'
import { MessageDialog } from '../message.ts'

export function locksOf({ campaign, storage, settings }: Context): Locks {
  return new Locks(campaign, storage.progress, settings.unlockAll)
}

export function showsMap({ definition, settings, campaign }: Context): boolean {
  return definition.constants.menu.map && !settings.levelList && campaign.entries.length > 0
}

/** From the map to the list or back, on the level with this key. The choice is kept. */
export function switchView(context: Context, key: string | undefined): void {
  context.changeSettings({ levelList: !context.settings.levelList })
  context.navigator.pop()
  context.navigator.to.levels(key)
}

/** That of a level's widget, on the map and in the list. */
export const levelId = ({ key }: LevelEntry): string => `level:${key}`
export const keyIn = (id: string | undefined): string | undefined => /^level:(.*)/s.exec(id ?? '')?.[1]

/** In a game with a map, the levels of the main road are counted on from chapter to chapter. */
export function numberOf({ definition }: Context, { chapter, number }: LevelEntry): number {
  return number + (definition.constants.menu.map ? chapter.levelsBefore : 0)
}

/** Where the player stands: at what follows the latest first win, or else at what is left to win. */
export function placeOf({ campaign, storage }: Context, locks: Locks): LevelEntry {
  const { entries } = campaign
  const isDue = (entry: LevelEntry): boolean => !locks.isWon(entry) && locks.isOpen(entry) && !isBroken(entry)
  const latest = storage.progress.wonKeys.flatMap((key) => campaign.findByKey(key) ?? []).at(-1)
  const next = latest && campaign.after(latest)
  if (next && isDue(next)) return next
  const road = entries.filter(({ chapter }) => !chapter.isOptional)
  // A gate that wants more stars is waited at.
  const waiting = road.some(({ chapter }) => locks.wantsOf(chapter)) ? road.findLast(locks.isWon) : undefined
  return road.find(isDue) ?? waiting ?? entries.find(isDue) ?? latest ?? entries[0]
}

/** The level that "Next" leads to after this one, unless a gate stands between them. */
export function nextOpen(context: Context, key: string): LevelEntry | undefined {
  const entry = context.campaign.findByKey(key)
  const next = entry && context.campaign.after(entry)
  return next && !locksOf(context).wantsOf(next.chapter) ? next : undefined
}

/** They begin with what follows the level before, which a player misses who plays that again or quits at its result. */
export function occasionsBefore(context: Context, entry: LevelEntry): Occasion[] {
  const { campaign } = context
  const { key, chapter } = entry
  const last = campaign.entries.at(campaign.entries.indexOf(entry) - 1)
  const follows = last && campaign.after(last) === entry && context.storage.progress.resultOf(last.key)
  return [
    ...(follows ? occasionsAfter(context, last) : []),
    { when: 'before', chapter: chapter.id },
    { when: 'before', level: key },
  ]
}

export function occasionsAfter(context: Context, entry: LevelEntry): Occasion[] {
  const endsChapter = context.campaign.after(entry)?.chapter !== entry.chapter
  return [
    { when: 'after', level: entry.key },
    ...(endsChapter ? [{ when: 'after', chapter: entry.chapter.id } as const] : []),
  ]
}

export function chapterTitle({ definition: { text }, campaign }: Context, { name }: { name: string }): string {
  return translate(text, 'chapter name', name) || (campaign.chapters.length > 1 ? text.levels.loose : text.title)
}

/** "Chapter 2", or "Side trip". */
export function chapterCaption({ definition: { text }, campaign }: Context, chapter: Chapter): string {
  if (chapter.isOptional) return text.map.sideTrip
  const number = campaign.chapters.filter(({ isOptional }) => !isOptional).findIndex(({ id }) => id === chapter.id) + 1
  return chapter.id ? fillNumbers(text, text.map.chapter, { number }) : ''
}

/** A sentence for each thing that a gate wants. */
export function wantsWords(text: Words, { chapter, stars }: Wants, owned: number): string[] {
  return [
    ...(chapter ? [fill(text.levels.wantsChapter, { chapter: translate(text, 'chapter name', chapter.name) })] : []),
    ...(stars ? [fillNumbers(text, text.levels.wantsStars, { count: stars - owned })] : []),
  ]
}

/** The chapters whose gates want nothing but stars, which a win anywhere may bring. */
export function awaitingStars(context: Context): Chapter[] {
  const locks = locksOf(context)
  return context.campaign.chapters.filter((chapter) => locks.wantsOf(chapter) && !locks.wantsOf(chapter)?.chapter)
}

/** Tells of those among them that are open now. */
export function announceOpened(context: Context, chapters: readonly Chapter[]): void {
  const { text, textures } = context.definition
  const still = awaitingStars(context).map(({ id }) => id)
  for (const chapter of chapters.filter(({ id }) => !still.includes(id)))
    context.notices.show({ picture: textures.fullStar, title: chapterTitle(context, chapter), words: text.map.opened })
}

export function errorOf({ path }: LevelEntry, { message }: Error): string {
  return message.replaceAll(path, fileName(path))
}

/** Enters a level that the player has chosen, or says why not. */
export function tryToEnter(context: Context, entry: LevelEntry): void {
  const { navigator, definition } = context
  const { text } = definition
  const level = entry.load()
  if (level instanceof Error)
    return navigator.push(new MessageDialog(context, text.levels.broken, errorOf(entry, level)))
  if (locksOf(context).isOpen(entry)) return navigator.to.enter(entry)
  explainLock(context, entry.chapter)
}

export function explainLock(context: Context, chapter: Chapter): void {
  const { navigator, definition } = context
  const { text } = definition
  const locks = locksOf(context)
  const wants = locks.wantsOf(chapter)
  const words = wants ? wantsWords(text, wants, locks.stars).join('\n') : text.levels.locked
  navigator.push(new MessageDialog(context, text.levels.lockedTitle, words))
}
