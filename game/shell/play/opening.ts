import type { Session } from '../../core/session.ts'
import type { Context } from '../context.ts'
import type { Origin } from '../navigator.ts'
import { briefOf, cardsFor } from './facts.ts'
import { GoalCard } from './goal-card.ts'

/** No level opens with more cards, or more lessons. Those that are left over come with a later level. */
const MOST_CARDS = 2

/** Lays the cards that a level opens with over its board: its goals, and what in it the player has not met. */
export function openCards(context: Context, session: Session, { levelKey, extra }: Origin): void {
  const { navigator, storage, definition } = context
  const { level } = session
  // A tutorial level can teach the controls, unless the pieces leave no time for that.
  const { steers, introduces } = context.modes[level.mode]
  const [controls, ...mechanics] = cardsFor(context, session, extra)
  const { goals } = briefOf(context, session)
  const isGoal = (card: string): number => Number(goals.some(({ subject }) => subject === card))
  const lessons = [...(steers || introduces ? [controls] : []), ...mechanics.sort((a, b) => isGoal(b) - isGoal(a))]
    .filter((card) => !storage.progress.hasSeen(card))
    .slice(0, MOST_CARDS)
  const teach = (): void => {
    if (lessons.length > 0) navigator.to.cards(lessons, level)
  }
  // The player has just chosen the goal of a custom game, which has neither a key nor a table.
  const hasGoalCard = levelKey !== undefined || (extra !== undefined && goals.length > 0)
  if (!definition.constants.goalCard || !hasGoalCard || level.players > 1) return teach()
  const stars = levelKey === undefined ? undefined : storage.progress.resultOf(levelKey)?.stars
  // A guide is about to show the thing itself, so a lone lesson needs no card of its own.
  const [lesson] = lessons.splice(level.guide?.length && !stars ? -1 : MOST_CARDS - 1)
  navigator.push(new GoalCard(context, session, { stars, lesson, then: teach }))
}
