import type { Random } from '../../core/random.ts'
import type { Stop } from '../playtest/curve.ts'
import type { Idea } from './idea.ts'
import { HARVEST } from './pieces.ts'
import { Rota } from './rota.ts'
import type { Style } from './style.ts'

/** How far below the easiest of a batch a level may lie and still bring something new; and a breather. */
const EASY = { level: 0.15, breather: 0.25 }
/** Nothing new comes in the rest of a batch, so that all of it comes back. */
const TEACHING_SHARE = 0.8
const TRIES_ALONE = 5
const TRIES_MIXED = 20

type Kind = 'blocker' | 'twist' | 'plain'
/** Drawn by lot. Blockers give a board its look, so most levels lead with one. */
const LEADS: readonly Kind[] = ['blocker', 'blocker', 'blocker', 'blocker', 'blocker', 'plain']
const PARTNERS: readonly Kind[] = ['blocker', 'blocker', 'twist', 'twist', 'plain']

const kindOf = ({ isPlain, hasGoal }: Idea): Kind => (isPlain ? 'plain' : hasGoal ? 'blocker' : 'twist')
const nameOf = ({ name }: Idea): string => name
const pairOf = (ideas: readonly Idea[]): string => ideas.map(nameOf).sort().join()

/** The places in a batch at which to bring in up to so many new ideas. */
export function lessonsAlong(stops: readonly Stop[], ideas: number): number[] {
  const easiest = Math.max(...stops.map(({ winRate }) => winRate))
  const easy = stops.flatMap(({ winRate, isBreather }, index) => {
    const isEasy = winRate >= easiest - (isBreather ? EASY.breather : EASY.level)
    return isEasy && index < stops.length * TEACHING_SHARE ? [index] : []
  })
  const count = Math.min(ideas, easy.length)
  return Array.from({ length: count }, (_, lesson) => easy[Math.floor((lesson * easy.length) / count)])
}

/** Says what each level is about, so that an idea is met alone before it is mixed, and all get their turn. */
export class Syllabus {
  private readonly rota = new Rota()
  private readonly givenUp = new Set<string>()
  private readonly pairs = new Set<string>()
  private last: readonly Idea[] = []
  /** The idea that the last level brought in. */
  private newest: Idea | undefined

  /** `met` names what earlier levels have shown. */
  constructor(private readonly met: Set<string>) {}

  /** Those still to be met, the next first. One that brings others along waits for them. */
  unmet({ ideas, isLikeness }: Style): Idea[] {
    const isNew = (name: string): boolean => !this.met.has(name) && !this.givenUp.has(name)
    const waits = ({ brings = [] }: Idea): number => Number(brings.some(isNew))
    return ideas
      .filter(({ name, isPlain }) => !isLikeness && !isPlain && isNew(name))
      .sort((a, b) => waits(a) - waits(b))
  }

  /** After some `failures` it may be over too soon by itself, and has pieces to collect beside it. */
  alone(idea: Idea, failures: number): Idea[] {
    return idea.stage === HARVEST.stage || (idea.hasGoal && failures < TRIES_ALONE) ? [idea] : [idea, HARVEST]
  }

  /** One or two ideas that are known, of which the first has a goal. `along` runs from 0 to 1 over the batch. */
  mix(style: Style, along: number, failures: number, random: Random): Idea[] {
    const known = style.ideas.filter(({ name, isPlain }) => style.isLikeness || isPlain || this.met.has(name))
    const isStale = (idea: Idea): number => Number(this.last.includes(idea) && idea !== this.newest)
    const inTurn = this.rota.order(known, random, nameOf).sort((a, b) => isStale(a) - isStale(b))
    const next = (kinds: readonly Kind[], suitable: readonly Idea[]): Idea | undefined => {
      const kind = random.pick(kinds)
      return suitable.find((idea) => kindOf(idea) === kind) ?? suitable.at(0)
    }
    const lead =
      next(
        LEADS,
        inTurn.filter(({ hasGoal }) => hasGoal),
      ) ?? HARVEST
    const goesWith = (idea: Idea): boolean =>
      idea.stage !== lead.stage && !lead.brings?.includes(idea.name) && !idea.brings?.includes(lead.name)
    const isOldPair = (idea: Idea): number => Number(this.pairs.has(pairOf([lead, idea])))
    const partner = next(
      lead.isPlain ? ['blocker'] : PARTNERS,
      inTurn.filter(goesWith).sort((a, b) => isOldPair(a) - isOldPair(b)),
    )
    const isMixed = style.isLikeness || lead.isPlain === true || random.below(100) < 70 + 30 * along
    return isMixed && partner && failures < TRIES_MIXED ? [lead, partner] : this.alone(lead, failures)
  }

  note(ideas: readonly Idea[]): void {
    this.newest = ideas.find(({ name, isPlain }) => !isPlain && !this.met.has(name))
    this.last = ideas
    this.pairs.add(pairOf(ideas))
    this.rota.note(ideas.map(nameOf))
    for (const { name, brings = [] } of ideas) for (const shown of [name, ...brings]) this.met.add(shown)
  }

  giveUp({ name }: Idea): void {
    this.givenUp.add(name)
  }
}
