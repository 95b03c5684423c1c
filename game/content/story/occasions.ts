import type { Campaign } from '../campaign.ts'

/** A moment of the campaign that may have a scene. A level goes by its key, and a chapter by its folder's name. */
export type Occasion = { readonly when: 'before' | 'after' } & (
  { readonly level: string } | { readonly chapter: string }
)

/** As a knot can be called: `Before First-Steps` is `before_first_steps`. */
export function knotName(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '_')
    .replace(/^_|_$/g, '')
}

export function sceneNameOf(occasion: Occasion): string {
  return knotName(`${occasion.when} ${'level' in occasion ? occasion.level : `chapter ${occasion.chapter}`}`)
}

/** All that a campaign has, in playing order. */
export function occasionsOf({ chapters }: Campaign): Occasion[] {
  return chapters.flatMap(({ id: chapter, entries }): Occasion[] => [
    { when: 'before', chapter },
    ...entries.flatMap(({ key: level }) => (['before', 'after'] as const).map((when) => ({ when, level }))),
    { when: 'after', chapter },
  ])
}
