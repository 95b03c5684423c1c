import type { Random } from '../../core/random.ts'
import { Routes } from '../rules/routes.ts'
import { Planner, type Plan } from './planner.ts'
import type { Sight } from './sight.ts'
import type { Style } from './styles.ts'

/** Work on one move. It pauses after each placement that it weighs, and returns the move. */
export type Thinking = Generator<void, string, void>

const USUAL_WIDTH = 6
/** Enough to follow up every way to place two pairs in the usual well. */
const PUZZLE_BEAM = 22 * 22

function beamFor({ well, hasGoals, movesLeft, blocks }: Sight, { beam }: Style): number {
  const seesTheEnd = hasGoals && movesLeft <= blocks.length
  // A wider well has more placements, and each costs more to weigh.
  return Math.ceil((seesTheEnd ? PUZZLE_BEAM : beam) * Math.min(1, (USUAL_WIDTH / well.width) ** 2))
}

/** Adds a plan to a list that holds the `limit` best, best first. Returns the plan that no longer fits, if any. */
function rank(plans: Plan[], plan: Plan, limit: number): Plan | undefined {
  plans.splice(plans.findLastIndex(({ worth }) => worth >= plan.worth) + 1, 0, plan)
  return plans.length > limit ? plans.pop() : undefined
}

/** A beam search over the blocks in sight. */
export function* search(sight: Sight, style: Style, random: Random): Thinking {
  const { shape } = sight.variant
  const planner = new Planner(sight, style)
  const beam = beamFor(sight, style)
  const surveyed = sight.well.clone()
  const routes = new Routes(shape, surveyed)
  const everyPlacement = [...new Array(4 * surveyed.width).keys()]
  const finished: Plan[] = []
  let plans = [planner.start()]
  let spare = sight.well.clone()

  for (const block of sight.blocks.slice(0, style.depth)) {
    const next: Plan[] = []
    for (const parent of plans) {
      surveyed.copyFrom(parent.well)
      routes.survey()
      const straight = everyPlacement.filter(
        (placement) => !shape.isRepeat(block, placement) && routes.reaches(placement),
      )
      for (const placement of style.tucks ? [...straight, ...routes.tucks()] : straight) {
        const plan = planner.extend(parent, placement, spare)
        plan.worth += random.below(style.noise)
        spare = (plan.isFinal ? rank(finished, plan, 1) : rank(next, plan, beam))?.well ?? spare.clone()
        yield
      }
    }
    plans = next
  }
  const best = [...finished, ...plans].reduce((best, plan) => (plan.worth > best.worth ? plan : best))
  return shape.write(best.first)
}

/** Thinks on for as long as `hasTime` allows. Returns the move once it is found. */
export function thinkWhile(thinking: Thinking, hasTime: () => boolean): string | undefined {
  do {
    const progress = thinking.next()
    if (progress.done) return progress.value
  } while (hasTime())
  return undefined
}
