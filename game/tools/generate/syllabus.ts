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

type Kind = 'blocker' | 'twist' | 'plain'
/** Drawn by lot. Blockers give a board its look, so most levels lead with one. */
const LEADS: readonly Kind[] = ['blocker', 'blocker', 'blocker', 'blocker', 'blocker', 'plain']
const PARTNERS: readonly Kind[] = ['blocker', 'blocker', 'twist', 'twist', 'plain']

const kindOf = ({ isPlain, hasGoal }: Idea): Kind => (isPlain ? 'plain' : hasGoal ? 'blocker' : 'twist')
const nameOf = ({ name }: Idea): string => name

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
  private last: readonly Idea[] = []
  /** The idea that the last level brought in. */
  private newest: Idea | undefined

  /** `met` names what earlier levels have shown. */
  constructor(private readonly met: Set<string>) {}

  /** Those still to be met, the next first. One that brings others along waits for them. */
  unmet({ ideas, isLikeness }: Style): Idea[] {
    const isNew = (name: string): boolean => !this.met.has(name) && !this.givenUp.has(name)
    const waits = ({ brings = [] }: Idea): number => Number(brings.some(isNew))
    return ideas.filter(({ name, isPlain }) => !isLikeness && !isPlain && isNew(name)).sort((a, b) => waits(a) - waits(b))
  }

  /** An idea that is over too soon by itself has pieces to collect beside it. */
  lesson(idea: Idea, failures: number): Idea[] {
    return idea.hasGoal && failures < TRIES_ALONE ? [idea] : [idea, HARVEST]
  }

  /** One or two ideas that are known, of which the first has a goal. `along` runs from 0 to 1 over the batch. */
  mix(style: Style, along: number, random: Random): Idea[] {
    const known = style.ideas.filter(({ name, isPlain }) => style.isLikeness || isPlain || this.met.has(name))
    const isStale = (idea: Idea): number => Number(this.last.includes(idea) && idea !== this.newest)
    const inTurn = this.rota.order(known, random, nameOf).sort((a, b) => isStale(a) - isStale(b))
    const next = (kinds: readonly Kind[], suits: (idea: Idea) => boolean): Idea | undefined => {
      const [kind, suitable] = [random.pick(kinds), inTurn.filter(suits)]
      return suitable.find((idea) => kindOf(idea) === kind) ?? suitable.at(0)
    }
    const lead = next(LEADS, ({ hasGoal }) => hasGoal) ?? HARVEST
    const goesWith = (idea: Idea): boolean =>
      idea.stage !== lead.stage && !lead.brings?.includes(idea.name) && !idea.brings?.includes(lead.name)
    const partner = next(PARTNERS, goesWith)
    const isMixed = style.isLikeness || random.below(100) < 70 + 30 * along
    return isMixed && partner ? [lead, partner] : [lead]
  }

  note(ideas: readonly Idea[]): void {
    this.newest = ideas.find(({ name, isPlain }) => !isPlain && !this.met.has(name))
    this.last = ideas
    this.rota.note(ideas.map(nameOf))
    for (const { name, brings = [] } of ideas) for (const shown of [name, ...brings]) this.met.add(shown)
  }

  giveUp({ name }: Idea): void {
    this.givenUp.add(name)
  }
}
