import { centerOf, inset, type Point, type Rect } from '../../engine/geometry.ts'
import { Cutter, tiles } from '../../engine/ui/layout.ts'
import type { Words } from '../core/definition.ts'
import { fillNumbers } from '../core/words.ts'
import type { ViewContext } from './context.ts'

/** One goal of a level, as the cards before and after it tell it. */
export interface BriefGoal {
  subject: string
  title: string
  /** What it asks for, such as "12" or "3-chain". */
  amount: string
  /** Such as "2 left". Undefined once it is met. */
  shortfall: string | undefined
  /** How much of it is done, from 0 to 1. */
  share: number
  drawIcon(center: Point, size: number): void
}

/** What a level asks for, and how a game of it stands. */
export interface Brief {
  goals: BriefGoal[]
  /** Such as "20 moves". */
  limits: string[]
  /** What counts toward the stars beyond the score, and what one more would take. */
  bonus?: string
  nextStar?: string
}

/** A loss was near if every goal had come this far. */
const NEAR = 0.75
const TILE = { width: 150, height: 180 }
const GAP = 8
const MOST_IN_A_ROW = 4

export function isNear({ goals }: Brief): boolean {
  return goals.length > 0 && goals.every(({ share }) => share >= NEAR)
}

export function shortfallsOf({ goals }: Brief): string[] {
  return goals.flatMap(({ shortfall }) => shortfall ?? [])
}

/** For a game whose stars go by its score. */
export function nextStarAt(text: Words, starScores: readonly number[], stars: number): string | undefined {
  return stars < starScores.length ? fillNumbers(text, text.result.nextStar, { score: starScores[stars] }) : undefined
}

export function goalTilesHeight(goals: readonly BriefGoal[]): number {
  return goals.length > MOST_IN_A_ROW ? 220 : TILE.height
}

/** Each goal's picture over `wordsFor` it, or over a tick if there are none. `scaleOf` lets them pop up one by one. */
export function drawGoalTiles(
  { canvas, definition, kit }: ViewContext,
  rect: Rect,
  goals: readonly BriefGoal[],
  wordsFor: (goal: BriefGoal) => string | undefined,
  scaleOf: (index: number) => number = () => 1,
): void {
  const { constants, textures } = definition
  const { colors, textSizes } = constants
  const rows = goals.length > MOST_IN_A_ROW ? 2 : 1
  const perRow = Math.ceil(goals.length / rows)
  const width = Math.min(perRow > 1 ? TILE.width : 1.4 * TILE.width, (rect.width + GAP) / perRow - GAP)
  const height = (rect.height + GAP) / rows - GAP
  tiles(inset(rect, (rect.width + GAP - perRow * (width + GAP)) / 2, 0), goals.length, width, height, GAP).forEach(
    (tile, index) => {
      const goal = goals[index]
      const words = wordsFor(goal)
      const cut = new Cutter(inset(tile, 8, 6))
      const [title, amount] = [cut.top(0.16 * height), cut.bottom(0.24 * height)]
      const size = Math.min(cut.rest.width, cut.rest.height - GAP) * scaleOf(index)
      canvas.frame(textures.inset, tile, 18)
      kit.write(goal.title, title, { size: textSizes.small, color: colors.dimText })
      if (size > 1) goal.drawIcon(centerOf(cut.rest), size)
      // A phrase that is too long for the large letters starts smaller, and may take a second line.
      const isLong = canvas.measure(words ?? '', textSizes.heading).width > 1.3 * amount.width
      if (words) kit.write(words, amount, isLong ? { size: textSizes.body, lines: 2 } : { size: textSizes.heading })
      else canvas.picture(textures.icons.check, centerOf(amount), amount.height, { color: colors.good })
    },
  )
}
