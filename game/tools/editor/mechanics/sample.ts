// The level on which one of the game's own mechanics is shown.
import type { Coordinates } from '../../../core/cell-name.ts'
import { familyOf } from '../../../core/catalog.ts'
import type { Level } from '../../../core/mode.ts'
import type { Draft } from '../../../views/editing.ts'
import { withKey } from '../../../views/editing/draft.ts'
import { goalChoices, withGoals } from '../model/goals.ts'
import { brushesOf, paint } from '../model/paint.ts'
import { readDraft } from '../model/read.ts'
import { judge } from '../model/verdict.ts'
import type { Workbench } from '../workbench.ts'

const BLANK_LEVEL = 'size: 7x7\ncolors: 4\nmoves: 20\ntarget: none\nauto-shuffle: yes\n'
/** A larger level is too small to follow on the live board. */
const MOST_CELLS = 100

const cellsAt = (...pairs: [number, number][]): Coordinates[] => pairs.map(([column, row]) => ({ column, row }))
const OWN_CELLS = cellsAt([1, 3], [4, 3])
const OTHER_CELLS = cellsAt([0, 6], [3, 6], [6, 6])
const MIDDLE = [1, 2, 3, 4, 5].flatMap((column) => cellsAt([column, 3], [column, 4]))

/** With as many layers as one brush gives. */
function withMechanic(draft: Draft, name: string, cells: readonly Coordinates[]): Draft {
  const brush = brushesOf(draft).findLast((candidate) => candidate.name === name)
  const isFloor = brush?.type === 'blocker' && brush.blocker.place === 'under' && !brush.blocker.spreads
  return brush ? paint(draft, brush, isFloor ? MIDDLE : cells) : draft
}

/** A few of the mechanic, the other blockers that its file names, and each goal that it can meet. */
function madeUpFor(blank: Draft, name: string, source: string): Draft {
  const { specials, blockers, props } = blank.catalog
  const words = source.replace(/^[ \t]*(#|title|help|loss|sound|picture).*/gim, '').split(/[\s,]+/)
  const special = specials.find((candidate) => candidate.name === name)
  let draft = props.some((prop) => prop.name === name) ? withKey(blank, 'props', `${name} 3`) : blank
  if (special?.madeBy) draft = withKey(draft, 'specials', familyOf(special))
  for (const other of blockers.filter((blocker) => blocker.name !== name && words.includes(blocker.name)))
    draft = withMechanic(draft, other.name, OTHER_CELLS)
  draft = withMechanic(draft, name, OWN_CELLS)
  const goals = goalChoices(draft).filter(
    (goal) => goal.name === name || (blank.catalog.yields.includes(goal.name) && words.includes(goal.name)),
  )
  const withGoal = goals.map((goal) => withKey(withGoals(draft, [goal]), 'target'))
  return withGoal.findLast((candidate) => judge(candidate).level) ?? draft
}

/** The level being edited if it has the mechanic, else the gallery's level of its name, else one that is made up. */
export function sampleFor(bench: Workbench, name: string, source: string, gallerySample?: string): Level | undefined {
  const { draft, editings } = bench
  const names = [name, draft.catalog.specials.find((special) => special.name === name)?.family]
  const draftOf = (text: string): Draft => readDraft(text, '', draft.catalog, editings)
  const candidates = [
    draft,
    ...(gallerySample ? [draftOf(gallerySample)] : []),
    madeUpFor(draftOf(BLANK_LEVEL), name, source),
  ]
  return candidates
    .map((candidate) => judge(candidate).level)
    .find((level) => level?.mechanics.some((used) => names.includes(used)) && level.width * level.height <= MOST_CELLS)
}
