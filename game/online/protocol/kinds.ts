export const KINDS = ['race', 'duel', 'drop'] as const
export type Kind = (typeof KINDS)[number]

export const modeOf = (kind: Kind): 'swap' | 'drop' => (kind === 'drop' ? 'drop' : 'swap')
