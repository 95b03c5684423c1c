// The steps that rearrange chapters. A folder moves whole, with its chapter.txt, and keeps its id.
import { basename, join } from 'node:path'
import { nodeFiles } from '../../../../engine/hosts/node/files.ts'
import { CHAPTER_FILE, readChapterFile } from '../../../content/chapter-file.ts'
import type { Edits } from '../../../modes/edits.ts'
import { withoutLeadingNumber } from '../../../modes/levels.ts'
import { chapterFileIn, folderNameFor } from '../commands/paths.ts'
import { idsIn, newLevelSteps, pinSharedIds, type NewLevel } from './levels.ts'
import { firstFree, numbered, partsOf } from './names.ts'
import { nameOf, type Outline, type Section } from './outline.ts'
import { asValue, bytesOf, withLines } from './rewrite.ts'
import { movesOf, type Step } from './steps.ts'

export interface NewChapter {
  name: string
  levels: readonly NewLevel[]
  /** The chapter whose chapter.txt it takes. Any other opens after the one before. */
  like?: Section
}

/** A chapter's place in the game: its folder's name, and what the chapter is to be called. */
type Slot = { folder: string; id: string; name: string } & ({ section: Section } | { made: NewChapter })

const slotOf = (section: Section): Slot => ({ ...section, folder: basename(section.path), section })

/** The step that writes these keys into the chapter.txt of a folder, which need not have one yet. */
function rewriting(folder: string, edits: Edits): Step[] {
  if (Object.keys(edits).length === 0) return []
  const file = chapterFileIn(folder)
  const [path, before] = file === undefined ? [join(folder, CHAPTER_FILE)] : [file, bytesOf(file)]
  return [{ type: 'write', path, before, after: withLines(before ?? new Uint8Array(), path, edits) }]
}

/** Whatever of a chapter's id and name would not come from its new folder and from `file`. */
function namingOf({ id, name, to }: Slot & { to: string }, file: string | undefined): Edits {
  const plain = withoutLeadingNumber(basename(to).normalize())
  const keys = file === undefined ? {} : readChapterFile(nodeFiles, file).keys
  // A chapter that is called by its number alone goes on being so.
  const keepsName = (keys.name ?? plain) === name || (keys.name === undefined && /^\d+$/.test(name + plain))
  return { ...((keys.id ?? plain) !== id && { id }), ...(!keepsName && { name }) }
}

function placing(outline: Outline, slots: readonly Slot[]): Step[] {
  const placed = slots.map((slot, index) => ({
    ...slot,
    to: join(outline.folder, numbered(slot.folder, index + 1, 1, ' ')),
  }))
  const old = placed.flatMap((slot) => ('section' in slot ? [slot] : []))
  const pins = old.flatMap((slot) => rewriting(slot.section.path, namingOf(slot, chapterFileIn(slot.section.path))))
  const ids = idsIn(outline)
  const made = placed.flatMap((slot): Step[] => {
    if (!('made' in slot)) return []
    const { like, levels } = slot.made
    const [model, path] = [like && chapterFileIn(like.path), join(slot.to, CHAPTER_FILE)]
    const start = model === undefined ? Buffer.from(like ? '' : 'opens: after\n') : bytesOf(model)
    const after = withLines(start, path, namingOf(slot, model))
    return [
      { type: 'folder', path: slot.to, makes: true },
      ...(after.length > 0 ? [{ type: 'write', path, after } as const] : []),
      ...newLevelSteps(outline, slot.to, levels, ids),
    ]
  })
  const moves = movesOf(old.map(({ section, to }) => ({ from: section.path, to })))
  return [...pinSharedIds(outline), ...pins, ...moves, ...made]
}

/** `index` counts the other chapters. */
export function moveChapter(outline: Outline, section: Section, index: number): Step[] {
  if (outline.chapters[index] === section) return []
  const others = outline.chapters.filter((other) => other !== section)
  return placing(outline, others.toSpliced(index, 0, section).map(slotOf))
}

export function renameChapter(outline: Outline, section: Section, name: string): Step[] {
  const prefix = partsOf(basename(section.path)).prefix.replace(/\d$/, '$& ') || '0 '
  const renamed = { ...slotOf(section), folder: prefix + folderNameFor(name), name: asValue(name) }
  return placing(
    outline,
    outline.chapters.map((other) => (other === section ? renamed : slotOf(other))),
  )
}

/** A name that is in use gets a number. */
export function addChapters(outline: Outline, chapters: readonly NewChapter[], index = Infinity): Step[] {
  const used = new Set(outline.chapters.flatMap(({ id, name }) => [id.toLowerCase(), name.toLowerCase()]))
  const slots = chapters.map((made): Slot => {
    const name = firstFree(asValue(made.name), (other) => used.has(other.toLowerCase()))
    const id = firstFree(folderNameFor(name), (other) => used.has(other.toLowerCase()))
    used.add(name.toLowerCase()).add(id.toLowerCase())
    return { folder: `0 ${id}`, id, name, made }
  })
  return placing(outline, outline.chapters.map(slotOf).toSpliced(index, 0, ...slots))
}

export function duplicateChapter(outline: Outline, like: Section): Step[] {
  const levels = like.entries.map((entry) => ({ name: nameOf(entry), content: bytesOf(entry.path) }))
  return addChapters(outline, [{ name: like.name, levels, like }], outline.chapters.indexOf(like) + 1)
}

/** Whether it waits for the chapter before it. The stars that it asks for stay. */
export function toggleGate({ path, gate }: Section): Step[] {
  const wants = [gate?.follows ? [] : 'after', gate?.stars ? `${gate.stars} stars` : []].flat()
  return rewriting(path, { opens: wants.join(', ') || 'always' })
}
