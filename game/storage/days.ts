// A day is a date on the player's own calendar, counted from 1 January 1970. It has no hour, and so no time zone.

const DAY_MS = 86_400_000

/** The day that it is here at that moment. */
export function dayOf(moment: Date): number {
  return Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS
}

/** Its midnight in UTC. */
export const dateOfDay = (day: number): Date => new Date(day * DAY_MS)

/** As in 2030-01-31. */
export const writeDay = (day: number): string => dateOfDay(day).toISOString().slice(0, 10)

/** `NaN` for what is no date. */
export const readDay = (text: string): number => Date.parse(`${text}T00:00:00Z`) / DAY_MS

/** A streak lives until a whole day is missed. One who has flown west may have won tomorrow already. */
export function streakOn(today: number, won: ReadonlySet<number>): number {
  const last = [today + 1, today, today - 1].find((day) => won.has(day))
  return last === undefined ? 0 : runUpTo(last, won)
}

export function longestStreak(won: ReadonlySet<number>): number {
  return [...won].reduce((most, day) => (won.has(day + 1) ? most : Math.max(most, runUpTo(day, won))), 0)
}

function runUpTo(last: number, won: ReadonlySet<number>): number {
  let length = 0
  while (won.has(last - length)) length++
  return length
}
