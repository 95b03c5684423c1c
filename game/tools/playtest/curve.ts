/** The wanted win rates of the first level and of the last, from 0 to 1. */
export interface Curve {
  first: number
  last: number
}

export interface Stop {
  winRate: number
  /** Whether it is a rest between harder levels. */
  isBreather: boolean
}

/** After this many levels comes a breather. */
export const STRETCH = 5
/** How much more often a breather is won than the straight line says. */
const LIFT = 0.2

/** A straight line with breathers, which are never easier than its easier end. The last level is never one. */
export function stopsAlong({ first, last }: Curve, count: number, breathers = true): Stop[] {
  return Array.from({ length: count }, (_, index) => {
    const onLine = first + ((last - first) * index) / Math.max(1, count - 1)
    const isBreather = breathers && index > 0 && index % STRETCH === 0 && index < count - 1
    const winRate = isBreather ? Math.min(onLine + LIFT, Math.max(first, last)) : onLine
    return { winRate: Number(winRate.toFixed(first === last ? 9 : 2)), isBreather }
  })
}
