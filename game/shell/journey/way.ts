import { fileName } from '../../../engine/resources/paths.ts'
import type { LevelEntry } from '../../content/campaign.ts'
import { Locks, type Wants } from '../../content/locks.ts'
import type { Occasion } from '../../content/story/occasions.ts'
import type { Words } from '../../core/definition.ts'
import { fill, fillNumbers, translate } from '../../core/words.ts'
import type { Context } from '../context.ts'
import { MessageDialog } from '../message.ts'

export function locksOf({ campaign, storage, settings }: Context): Locks {
  return new Locks(campaign, storage.progress, settings.unlockAll)
}

/** The level that "Next" leads to after this one, unless a gate stands between them. */
export function nextOpen(context: Context, key: string): LevelEntry | undefined {
  const entry = context.campaign.findByKey(key)
  const next = entry && context.campaign.after(entry)
  return next && !locksOf(context).wantsOf(next.chapter) ? next : undefined
}

export function occasionsBefore({ key, chapter }: LevelEntry): Occasion[] {
  return [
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

/** A sentence for each thing that a gate wants. */
export function wantsWords(text: Words, { chapter, stars }: Wants, owned: number): string[] {
  return [
    ...(chapter ? [fill(text.levels.wantsChapter, { chapter: translate(text, 'chapter name', chapter.name) })] : []),
    ...(stars ? [fillNumbers(text, text.levels.wantsStars, { stars: stars - owned })] : []),
  ]
}

export function errorOf({ path }: LevelEntry, { message }: Error): string {
  return message.replaceAll(path, fileName(path))
}

/** Enters a level that the player has chosen, or says why not. */
export function tryToEnter(context: Context, entry: LevelEntry): void {
  const { navigator, definition } = context
  const { text } = definition
  const [level, locks] = [entry.load(), locksOf(context)]
  if (level instanceof Error)
    return navigator.push(new MessageDialog(context, text.levels.broken, errorOf(entry, level)))
  if (locks.isOpen(entry)) return navigator.to.enter(entry)
  const wants = locks.wantsOf(entry.chapter)
  const words = wants ? wantsWords(text, wants, locks.stars).join('\n') : text.levels.locked
  navigator.push(new MessageDialog(context, text.levels.lockedTitle, words))
}
