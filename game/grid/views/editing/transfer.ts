import { cellName, type Coordinates } from '../../../core/cell-name.ts'
import type { Draft, Transfer } from '../../../views/editing.ts'
import { isWithin } from '../../../views/editing/area.ts'
import { fatesOf, transferCells, type Fates } from '../../../views/editing/transfer.ts'
import { withoutBlocksAt } from './blocks.ts'
import { holdsPiece } from './cells.ts'
import { beltAlong, LINK_KEYS, linksOf, stretchesOf, withLinks, type Link, type LinkKey } from './links.ts'

/** A wall goes with either of its cells, a belt is cut at the area's edge, and a lifted portal's end goes alone. */
function linksAfter(key: LinkKey, old: Link[], { source, area, to, lifts }: Transfer, fates: Fates): Link[] {
  const { lands, stays } = fates
  const moved = (link: Link): Link => ({ ...link, cells: link.cells.map(to) })
  const taken = linksOf(source, key)
  if (key === 'conveyors') {
    const stretches = (links: Link[], keeps: Fates['stays']): Link[] =>
      links.flatMap((link) => stretchesOf(link, keeps))
    return [...stretches(old, stays), ...stretches(taken, lands).map(moved)]
  }
  if (key === 'walls') {
    const isLifted = (cell: Coordinates): boolean => lifts && isWithin(area, cell)
    const kept = old.filter(({ cells }) => cells.some(stays) && !cells.some(isLifted))
    return [...kept, ...taken.filter(({ cells }) => cells.some(lands)).map(moved)]
  }
  if (!lifts) {
    const copied = taken.filter(({ cells }) => cells.every(lands)).map(moved)
    return [...old.filter(({ cells }) => cells.every(stays)), ...copied]
  }
  return old
    .filter(({ cells }) => cells.every((cell) => lands(cell) || stays(cell)))
    .map((link) => ({ ...link, cells: link.cells.map((cell) => (lands(cell) ? to(cell) : cell)) }))
}

/** A blocker over several cells goes whole or not at all. A key whose links end as they were stays as it was written. */
export function transferOnGrid(draft: Draft, transfer: Transfer): Draft {
  const fates = fatesOf(draft, transfer)
  const source = withoutBlocksAt(transfer.source, (cell) => !fates.lands(cell))
  const cleared = withoutBlocksAt(draft, (cell) => !fates.stays(cell))
  const stamped = transferCells(cleared, { ...transfer, source })
  const holds = (cell: Coordinates): boolean => holdsPiece(stamped, cell)
  return LINK_KEYS.reduce((edited, key) => {
    const nameOf = ({ cells, kinds }: Link): string =>
      [...(key === 'walls' ? cells.map(cellName).sort() : cells.map(cellName)), kinds].join()
    const old = linksOf(transfer.lifts ? transfer.source : draft, key)
    const standing = linksAfter(key, old, transfer, fates).flatMap((link) => {
      if (key === 'conveyors') return beltAlong(link.cells, holds)
      return link.cells.every(holds) ? [link] : []
    })
    const links = new Map(standing.map((link) => [nameOf(link), link]))
    const isSame = links.size === old.length && old.every((link) => links.has(nameOf(link)))
    return isSame ? edited : withLinks(edited, key, [...links.values()])
  }, stamped)
}
