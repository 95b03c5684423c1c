import type { Constants } from './definition.ts'

/** From the weakest to the strongest. */
export const BOT_KINDS = ['random', 'casual', 'greedy', 'expert'] as const
export type BotKind = (typeof BOT_KINDS)[number]

/** The bot that a game is balanced for. */
export function usualBot({ balancing }: Constants): BotKind {
  return BOT_KINDS.find((kind) => kind === balancing.bot) ?? 'greedy'
}
