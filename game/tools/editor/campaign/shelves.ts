import { basename } from 'node:path'
import { centerOf, type Point, type Rect } from '../../../../engine/geometry.ts'
import type { LevelEntry } from '../../../content/campaign.ts'
import type { Outline, Section } from './outline.ts'

export const CARD = { width: 90, height: 138 }
const HEADER = 38
const GAP = 6
const CHAPTER_GAP = 16

/** A section's heading, and under it a card for each level. An empty section has room for one. */
export interface Shelf {
  section: Section
  header: Rect
  cards: Rect[]
}

/** Where something that is dragged would land, and the line that shows it. */
export interface Drop {
  section: Section
  /** Among the other levels of that section, or among the other chapters. */
  index: number
  mark: Rect
}

export const levelId = ({ key }: LevelEntry): string => `level:${key}`
export const sectionId = ({ id, path }: Section): string => `chapter:${id && basename(path)}`

export function shelvesOf({ sections }: Outline, area: Rect): Shelf[] {
  const perRow = Math.max(1, Math.floor((area.width + GAP) / (CARD.width + GAP)))
  const pitch = (area.width + GAP) / perRow
  let { y } = area
  return sections.map((section) => {
    const header = { ...area, y, height: HEADER }
    const cards = Array.from({ length: Math.max(1, section.entries.length) }, (_, index) => ({
      x: area.x + (index % perRow) * pitch,
      y: y + HEADER + GAP + Math.floor(index / perRow) * (CARD.height + GAP),
      width: pitch - GAP,
      height: CARD.height,
    }))
    y = cards[cards.length - 1].y + CARD.height + CHAPTER_GAP
    return { section, header, cards }
  })
}

function shelfAt(shelves: readonly Shelf[], { y }: Point): Shelf {
  return shelves.findLast(({ header }) => header.y - CHAPTER_GAP / 2 <= y) ?? shelves[0]
}

export function levelDrop(shelves: readonly Shelf[], entry: LevelEntry, point: Point): Drop {
  const { section, cards } = shelfAt(shelves, point)
  const rowY = (cards.findLast(({ y }) => y - GAP <= point.y) ?? cards[0]).y
  const passed = cards.filter((card) => card.y < rowY || (card.y === rowY && centerOf(card).x < point.x)).length
  const before = Math.min(passed, section.entries.length)
  const isAtRowEnd = cards.at(before)?.y !== rowY
  const card = cards[isAtRowEnd ? before - 1 : before]
  const mark = { ...card, x: isAtRowEnd ? card.x + card.width : card.x - GAP, width: GAP }
  return { section, index: section.entries.slice(0, before).filter((other) => other !== entry).length, mark }
}

/** `shelves` are those of chapters alone. */
export function chapterDrop(shelves: readonly Shelf[], dragged: Section, point: Point): Drop {
  const shelf = shelfAt(shelves, point)
  const { section, header, cards } = shelf
  const bottom = cards[cards.length - 1].y + CARD.height
  const isAfter = point.y > (header.y + bottom) / 2
  const passed = shelves.slice(0, shelves.indexOf(shelf) + Number(isAfter))
  const mark = { ...header, y: isAfter ? bottom + GAP / 2 : header.y - 1.5 * GAP, height: GAP }
  return { section, index: passed.filter((other) => other.section !== dragged).length, mark }
}
