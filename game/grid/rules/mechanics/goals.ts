import type { CatalogBlocker, CatalogGoal } from '../../../core/catalog.ts'
import type { Goal } from '../../../core/mechanic.ts'
import { areaOf } from '../blocks.ts'
import { scoreGoal } from '../goals.ts'

function collectGoal(subject: string, count: number): Goal {
  return { subject, remaining: (game) => count - game.collected(subject) }
}

/** So many of a blocker or, with no count, all that there is of it. */
function clearGoal(subject: string, count: number | undefined, blockers: readonly CatalogBlocker[]): Goal {
  if (count) return collectGoal(subject, count)
  const [area] = blockers.filter(({ name }) => name === subject).map(areaOf)
  return { subject, remaining: ({ board }) => board.cellsHolding(subject) / area }
}

export const GOAL_TYPES: readonly CatalogGoal[] = [
  {
    name: 'score',
    impliedBy: 'number',
    create: ({ count, subject }) =>
      count && !subject ? scoreGoal(count) : 'write the score to reach, as in "score 5000"',
  },
  {
    name: 'collect',
    impliedBy: 'subject',
    needsSupply: true,
    create: ({ count, subject }) =>
      count && subject ? collectGoal(subject, count) : 'write how many of what, as in "collect 20 star"',
  },
  {
    name: 'clear',
    impliedBy: 'blocker',
    needsSupply: true,
    create({ count, subject }, { blockers }) {
      if (!subject) return 'write what to clear, as in "clear jelly"'
      if (count || blockers.some(({ name }) => name === subject)) return clearGoal(subject, count, blockers)
      return `new ones keep coming, so write how many, as in "collect 20 ${subject}"`
    },
  },
  {
    name: 'deliver',
    needsSupply: true,
    delivers: true,
    create({ count, subject }, { blockers }) {
      const cargo = blockers
        .filter(({ place, leavesByExit }) => leavesByExit ?? place === 'piece')
        .map(({ name }) => name)
      const chosen = subject ?? cargo[0]
      if (cargo.includes(chosen)) return clearGoal(chosen, count, blockers)
      return `only ${cargo.map((name) => `${name}s`).join(' and ')} are delivered; write "deliver 3"`
    },
  },
  {
    name: 'cover',
    covers: true,
    givesWay: true,
    create({ count, subject }, { blockers }) {
      const isCoat = blockers.some(({ name, place }) => name === subject && place === 'under')
      if (!subject || !isCoat) return 'write a blocker that lies under the pieces and spreads, as in "cover paint"'
      return { subject, remaining: ({ board }) => (count ?? board.cells.length) - board.cellsHolding(subject) }
    },
  },
]
