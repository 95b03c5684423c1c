import type { BotKind } from './bots.ts'
import type { Catalog, MechanicSource } from './catalog.ts'
import type { Constants } from './definition.ts'
import type { GuidedMove } from './guide.ts'
import type { Limits, RuleNumbers } from './limits.ts'
import type { Problem } from './problems.ts'
import type { Random } from './random.ts'
import type { Sheet } from './text/sheet.ts'

export type Status = 'playing' | 'won' | 'lost'

/** One step of a cascade or chain. */
export interface Clear {
  pieces: number
  score: number
}

/** What every level has, whatever its mode. */
export interface Level {
  /** The key under which progress is kept. */
  readonly id: string
  readonly name: string
  readonly mode: string
  /** Advice shown as the level starts. */
  readonly tip: string | undefined
  /** Its first moves, where it scripts them. */
  readonly guide?: readonly GuidedMove[]
  readonly allowsUndo: boolean
  /** A picture's name and a sound's, which stand in for its chapter's. */
  readonly backdrop?: string
  readonly music?: string
  /** The text that the level was read from, which a record carries along. */
  readonly source: string
  readonly warnings: readonly Problem[]
  /** The catalog that it was read with. */
  readonly catalog: Catalog
  /** The names of the specials, blockers, goals and props that it needs. */
  readonly mechanics: readonly string[]
  /** The game's own files that it needs, which a record carries along too. */
  readonly definitions: readonly MechanicSource[]
  readonly width: number
  readonly height: number
  readonly players: number
}

/** The part of a level that its mode reads. */
export type Design<OwnLevel extends Level> = Omit<
  OwnLevel,
  'id' | 'name' | 'mode' | 'tip' | 'guide' | 'allowsUndo' | 'backdrop' | 'music' | 'source' | 'warnings' | 'definitions'
>

/** Where a game stands, in level notation. A save shows it, and loading checks it against the replayed moves. */
export interface Position {
  status: Status
  score: number
  /** `null` where moves are not limited. */
  movesLeft: number | null
  board: string[]
  layers: Record<string, string[]>
  props: Record<string, number>
  random: number
}

/** A game of any mode, as sessions, saves and commands see it. */
export interface RulesGame<Step = unknown> {
  readonly status: Status
  /** Why it ended. */
  readonly ending: string | undefined
  readonly score: number
  /** 0 to 3. */
  readonly stars: number
  /** What cleared before the first move. */
  readonly opening: readonly Clear[]
  /**
   * Plays a move to its end, adding what happened to `steps` if they are asked for. A move that the rules refuse
   * changes nothing and returns the reason. A malformed one throws an `InputError`.
   */
  play(move: string, steps?: Step[], player?: number): string | undefined
  /** The cascade or chain among the steps of one move. */
  clearsIn(steps: readonly Step[]): Clear[]
  legalMoves(player?: number): string[]
  position(): Position
}

/** The rules of one mode. Its games parse, play and list their own moves. */
export interface ModeRules<OwnLevel extends Level = Level, Game extends RulesGame = RulesGame, Numbers = RuleNumbers> {
  /** The keys that its levels may have, besides those of every level. */
  readonly keys: readonly string[]
  /** Keys that are words like any other in a level of another mode, whose title may begin with one. */
  readonly ownKeys?: readonly string[]
  /** Whether a level must have a grid or a size. */
  readonly needsBoard: boolean
  /** Names that its moves are written with, which no mechanic may take. */
  readonly moveNames?: readonly string[]
  /** Its rule numbers, by name. */
  readonly limits: Readonly<Record<string, Limits>>
  numbersIn(constants: Constants): Numbers
  /** Notes what is wrong among the sheet's problems. */
  read(sheet: Sheet, catalog: Catalog): Design<OwnLevel>
  start(level: OwnLevel, numbers: Numbers, seed: number): Game
  /** `undefined` where the player has none. A bot draws on `random` alone, so it cannot know the pieces to come. */
  botMove(game: Game, kind: BotKind, random: Random, player: number): string | undefined
}
