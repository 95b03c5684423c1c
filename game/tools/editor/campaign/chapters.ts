// The steps that rearrange chapters. A folder moves whole, with its chapter.txt, and keeps its id.
import { basename, join } from 'node:path'
import { nodeFiles } from '../../../../engine/hosts/node/files.ts'
import { CHAPTER_FILE, readChapterFile } from '../../../content/chapter-file.ts'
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
  /** The chapter whose look and gate it takes. */
  like?: Section
}

/** A chapter's place in the game: its folder's name, and what the chapter is to be called. */
type Slot = { folder: string; id: string; name: string } & ({ section: Section } | { made: NewChapter })

const slotOf = (section: Section): Slot => ({ ...section, folder: basename(section.path), section })

/** A chapter's file, with lines for whatever of its id and name the folder would not give. */
function fileFor({ id, name }: Slot, folder: string, path: string | undefined): { before?: Uint8Array; after?: Uint8Array } {
  const plain = withoutLeadingNumber(basename(folder).normalize())
  const before = path === undefined ? undefined : bytesOf(path)
  const keys = path === undefined ? {} : readChapterFile(nodeFiles, path).keys
  // A chapter that is called by its number alone goes on being so.
  const keepsName = (keys.name ?? plain) === name || (keys.name === undefined && /^\d+$/.test(name + plain))
  const edits = { ...((keys.id ?? plain) !== id && { id }), ...(!keepsName && { name }) }
  const isEdited = Object.keys(edits).length > 0
  return { before, after: isEdited ? withLines(before ?? new Uint8Array(), path ?? '', edits) : before }
}

function placing(outline: Outline, slots: readonly Slot[]): Step[] {
  const placed = slots.map((slot, index) => ({ ...slot, to: join(outline.folder, numbered(slot.folder, index + 1, 1, ' ')) }))
  const old = placed.flatMap((slot) => ('section' in slot ? [slot] : []))
  const pins = old.flatMap((slot): Step[] => {
    const path = chapterFileIn(slot.section.path)
    const { before, after } = fileFor(slot, slot.to, path)
    return after === before ? [] : [{ type: 'write', path: path ?? join(slot.section.path, CHAPTER_FILE), before, after }]
  })
  const ids = idsIn(outline)
  const made = placed.flatMap((slot): Step[] => {
    if (!('made' in slot)) return []
    const { like, levels } = slot.made
    const { after } = fileFor(slot, slot.to, like && chapterFileIn(like.path))
    return [
      { type: 'folder', path: slot.to, makes: true },
      ...(after ? [{ type: 'write', path: join(slot.to, CHAPTER_FILE), after } as const] : []),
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
  return placing(outline, outline.chapters.map((other) => (other === section ? renamed : slotOf(other))))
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
