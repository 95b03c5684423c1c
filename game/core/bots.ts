import type { Constants } from './definition.ts'

/** From the weakest to the strongest. */
export const BOT_KINDS = ['random', 'casual', 'greedy', 'expert'] as const
export type BotKind = (typeof BOT_KINDS)[number]

/** The casual bot's lapses, in every mode. They are guesses, not fitted to people. */
export const CASUAL = {
  /** Of the moves that there are, those that it does not see. */
  overlooksOneIn: 5,
  /** Of the moves that it makes, those that are any at all. */
  errsOneIn: 20,
  /** Of its moves in a puzzle, those that it does not think through. */
  hurriesOneIn: 8,
}

/** The bot that a game is balanced for. */
export function usualBot({ balancing }: Constants): BotKind {
  return BOT_KINDS.find((kind) => kind === balancing.bot) ?? 'greedy'
}
