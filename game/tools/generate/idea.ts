import type { Catalog } from '../../core/catalog.ts'
import type { Random } from '../../core/random.ts'
import { figureOf, PATTERNS, type Figure } from './patterns.ts'
import type { Rota } from './rota.ts'
import type { Sketch } from './sketch.ts'

/** What makes one design shorter or longer to play. */
export interface Effort {
  colors: number
  /** The most that a blocker gets. */
  layers: number
  /** Of the goals' counts. */
  scale: number
}

/** What an idea draws on, and with. */
export interface Easel {
  sketch: Sketch
  random: Random
  effort: Effort
  catalog: Catalog
  patterns: Rota
  /** Whether pieces of a kind may start side by side, as in tap and link. */
  allowsGroups: boolean
}

/** Ideas are drawn in this order, so that each finds room among those before it. */
export const STAGES = ['outline', 'fixtures', 'things', 'walls', 'coats', 'pieces'] as const

/** One thing that a level can be about. */
export interface Idea {
  /** A mechanic's name, or a key's. */
  name: string
  stage: (typeof STAGES)[number]
  /** If not, it only colours a level that has another idea's goal. */
  hasGoal: boolean
  /** Whether a player knows it without having met it. */
  isPlain?: boolean
  /** The other mechanics that it brings along. */
  brings?: readonly string[]
  /** Returns whether there was room for it. */
  draw(easel: Easel): boolean
}

/** The least used pattern that covers between these shares of the board, and suits. */
export function chooseFigure(
  { sketch, random, patterns }: Easel,
  [least, most]: readonly number[],
  suits: (figure: Figure) => boolean = () => true,
): Figure | undefined {
  for (const name of patterns.order(Object.keys(PATTERNS), random, String)) {
    const figure = figureOf(name, sketch)
    const share = (figure?.size ?? 0) / sketch.spots.length
    if (!figure || share < least || share > most || !suits(figure)) continue
    sketch.patterns.push(name)
    return figure
  }
  return undefined
}

/** A goal's count, as a designer would write it. */
export function countOf(usual: number, { scale }: Effort): number {
  const count = Math.max(1, Math.round(usual * scale))
  const step = count > 1000 ? 100 : count > 100 ? 10 : count > 12 ? 5 : 1
  return step * Math.round(count / step)
}
