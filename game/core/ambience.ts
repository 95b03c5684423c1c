/** Those of `constants.colors` that a chapter may change, and the `ground` of its part of the map. */
export const AMBIENT_COLORS = [
  'accent',
  'text',
  'dimText',
  'good',
  'warning',
  'ink',
  'shadow',
  'veil',
  'ground',
  'path',
] as const

/** How a place looks and sounds, where that is not as the game does. */
export interface Ambience {
  readonly backdrop?: string
  readonly music?: string
  readonly colors?: Readonly<Partial<Record<(typeof AMBIENT_COLORS)[number], string>>>
}
