/** What one person says at a time. With no speaker, it is the narrator's. */
export interface Line {
  readonly speaker?: string
  readonly mood?: string
  readonly words: string
  /** The picture behind the scene from this line on. */
  readonly backdrop?: string
}

/** A game's whole story, compiled. It is plain data, which an export carries in place of the writer's files. */
export interface Script {
  /** The scenes of plain text, by name. */
  readonly plain: Readonly<Record<string, readonly Line[]>>
  /** The knot of each scene in Ink, by the scene's name. */
  readonly knots: Readonly<Record<string, string>>
  /** In Ink's own JSON form. */
  readonly ink?: string
}

/** Where a game's story comes from: its files, or what an export made of them. */
export interface Stories {
  /** Quick: it compiles and downloads nothing. */
  has(scene: string): boolean
  /** The same promise, until the files change. Rejects with words for whoever can mend it. */
  load(): Promise<Script>
}

export const NO_STORIES: Stories = { has: () => false, load: () => Promise.resolve({ plain: {}, knots: {} }) }

/** What a player is shown before they must answer. With no choices, the scene ends after it. */
export interface Passage {
  readonly lines: readonly Line[]
  readonly choices: readonly string[]
}

export const STORY_LIMITS = {
  /** Of one line or choice. */
  characters: 400,
  /** Of one passage. */
  lines: 500,
  steps: 50_000,
  /** Of one scene. */
  answers: 100,
} as const

export function scenesOf({ plain, knots }: Script): string[] {
  return Object.keys({ ...plain, ...knots })
}
