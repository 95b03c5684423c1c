import type { Cell, MatchShape, Special } from '../../core/mechanic.ts'
import type { Clearing } from '../../grid/rules/clearing.ts'
import { NOWHERE } from '../../grid/rules/cell.ts'
import type { MatchFinder } from './match-finder.ts'

function specialMadeBy(shape: MatchShape, makeable: readonly Special[]): Special | undefined {
  for (const special of makeable) if (special.madeBy?.(shape)) return special
  return undefined
}

/** Gives each group of cleared matches the special that its shape earns. Call it once every blast is over. */
export function makeSpecials(clearing: Clearing, matches: MatchFinder, swappedA: Cell, swappedB: Cell): void {
  const { makeable, needsFour } = clearing.game.level
  if (makeable.length === 0 || (needsFour && matches.areLoneThrees())) return
  matches.group()
  for (let match = 0; match < matches.count; match++) {
    const special = matches.leadsGroup(match) && specialMadeBy(matches.shapeOf(match), makeable)
    if (!special) continue
    const cell = matches.birthplaceOf(match, swappedA, swappedB)
    if (cell !== NOWHERE) clearing.create(special, cell, matches.kindOf(match))
  }
}
