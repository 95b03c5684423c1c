// The steps that rearrange levels. Every level keeps its id, which is what players' stars and the story go by.
import { basename, extname, join } from 'node:path'
import type { LevelEntry } from '../../../content/campaign.ts'
import type { Edits } from '../../../modes/edits.ts'
import { fileStem } from '../../../modes/levels.ts'
import { pathInside, slugOf } from '../commands/paths.ts'
import { EXTENSION } from '../document.ts'
import { firstFree, isInOrder, numbered, partsOf } from './names.ts'
import { nameOf, type Outline, type Section } from './outline.ts'
import { asValue, bytesOf, withId, withKeys } from './rewrite.ts'
import { isTaken, movesOf, type Step } from './steps.ts'

/** The game lists no name that starts with a dot. */
const REMOVED_FOLDER = '.removed'

export interface NewLevel {
  name: string
  content: Uint8Array
}

/** A level's place in a chapter: its file's name, and the level that is to be there. */
type Slot = { stem: string } & ({ entry: LevelEntry; edits?: Edits } | { id: string; content: Uint8Array })

const slotOf = (entry: LevelEntry): Slot => ({ stem: fileStem(entry.path), entry })

/** Gives each new level an id that no other has. `ids` holds those that are taken, in lower case. */
function newSlots(levels: readonly NewLevel[], ids: Set<string>): Slot[] {
  return levels.map(({ name, content }) => {
    const id = firstFree(slugOf(name), (other) => ids.has(other), '-')
    ids.add(id)
    return { stem: `0-${id}`, id, content }
  })
}

export const idsIn = ({ entries }: Outline): Set<string> => new Set(entries.map(({ key }) => key.toLowerCase()))

function rewriting({ catalog }: Outline, { path, key }: LevelEntry, to: string, edits?: Edits): Step[] {
  const before = bytesOf(path)
  const after = withId(edits ? withKeys(before, path, edits, catalog) : before, to, key, catalog)
  return after === before ? [] : [{ type: 'write', path, before, after }]
}

/** A level that shares its id is known by its path too, until that is written into it. */
export function pinSharedIds(outline: Outline, except: readonly LevelEntry[] = []): Step[] {
  const sharing = outline.entries.filter((entry) => entry.key.includes('@') && !except.includes(entry))
  return sharing.flatMap((entry) => rewriting(outline, entry, entry.path))
}

/** Ids are written first, so that a crash between two steps costs nobody a star. */
function placing(outline: Outline, placed: readonly (Slot & { to: string })[]): Step[] {
  const old = placed.flatMap((slot) => ('entry' in slot && (slot.edits || slot.to !== slot.entry.path) ? [slot] : []))
  const made = placed.flatMap((slot): Step[] =>
    'id' in slot
      ? [{ type: 'write', path: slot.to, after: withId(slot.content, slot.to, slot.id, outline.catalog) }]
      : [],
  )
  return [
    ...pinSharedIds(
      outline,
      old.map(({ entry }) => entry),
    ),
    ...old.flatMap(({ entry, to, edits }) => rewriting(outline, entry, to, edits)),
    ...movesOf(old.map(({ entry, to }) => ({ from: entry.path, to }))),
    ...made,
  ]
}

/** A chapter counts on from the number that its first level had, as a game may number its levels through. */
function numberedIn(
  { path, entries }: Pick<Section, 'path' | 'entries'>,
  slots: readonly Slot[],
): (Slot & { to: string })[] {
  const first = parseInt(partsOf(fileStem(entries.at(0)?.path ?? '')).prefix) || 1
  const digits = Math.max(2, String(first + slots.length - 1).length)
  return slots.map((slot, index) => {
    const extension = 'entry' in slot ? extname(slot.entry.path) : EXTENSION
    return { ...slot, to: join(path, numbered(slot.stem, first + index, digits, '-') + extension) }
  })
}

/** Fills a folder that is yet to be made. */
export function newLevelSteps(outline: Outline, path: string, levels: readonly NewLevel[], ids: Set<string>): Step[] {
  return placing({ ...outline, entries: [] }, numberedIn({ path, entries: [] }, newSlots(levels, ids)))
}

/** `index` counts the section's other levels. */
export function moveLevel(outline: Outline, entry: LevelEntry, section: Section, index: number): Step[] {
  if (section.entries[index] === entry) return []
  const others = section.entries.filter((other) => other !== entry)
  return placing(outline, numberedIn(section, others.toSpliced(index, 0, entry).map(slotOf)))
}

export function addLevels(outline: Outline, levels: readonly NewLevel[], section: Section, index = Infinity): Step[] {
  const slots = section.entries.map(slotOf).toSpliced(index, 0, ...newSlots(levels, idsIn(outline)))
  return placing(outline, numberedIn(section, slots))
}

export function duplicateLevel(outline: Outline, entry: LevelEntry, section: Section): Step[] {
  const names = new Set(section.entries.map(nameOf))
  const name = firstFree(nameOf(entry), (other) => names.has(other))
  const content = withKeys(bytesOf(entry.path), entry.path, { name }, outline.catalog)
  return addLevels(outline, [{ name, content }], section, section.entries.indexOf(entry) + 1)
}

/** The other files are numbered only if the new name would change the order. */
export function renameLevel(outline: Outline, entry: LevelEntry, section: Section, name: string): Step[] {
  const { prefix } = partsOf(fileStem(entry.path))
  const renamed = { stem: prefix.replace(/\d$/, '$&-') + slugOf(name), entry, edits: { name: asValue(name) } }
  const to = join(section.path, renamed.stem + extname(entry.path))
  const keepsOrder = isInOrder(section.entries.map((other) => (other === entry ? to : other.path)))
  const slots = section.entries.map((other) => (other === entry ? renamed : slotOf(other)))
  return placing(outline, keepsOrder ? [{ ...renamed, to }] : numberedIn(section, slots))
}

/** Takes a level's file or a chapter's folder out of the game, to where it can be fetched back. */
export function setAside(outline: Outline, path: string): Step[] {
  const extension = outline.chapters.some((chapter) => chapter.path === path) ? '' : extname(path)
  const placeOf = (name: string): string => join(outline.folder, REMOVED_FOLDER, name + extension)
  const name = firstFree(basename(path, extension), (other) => isTaken(placeOf(other)))
  const leaving = outline.entries.filter((entry) => pathInside(path, entry.path) !== undefined)
  return [...pinSharedIds(outline, leaving), { type: 'move', from: path, to: placeOf(name) }]
}
