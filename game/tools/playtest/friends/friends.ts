/** How people fared on a level as it is now. Rates run from 0 to 1, and are `null` with no try. */
export interface Friends {
  players: number
  tries: number
  wins: number
  /** Tries that were restarted or left before their end. They count as not won. */
  left: number
  winRate: number | null
  interval: [number, number] | null
  /** The median, among those who won. */
  triesToWin: number | null
  /** Tries that are not counted, because the level or the rule numbers have changed since. */
  outdated: number
  games: { friend: string; seed: number; status: string; score: number; moves: string }[]
}
