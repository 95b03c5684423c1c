import { baseOf, CARRIED_MARK, recordOf } from '../../core/carried.ts'
import { mechanicNames, type Catalog } from '../../core/catalog.ts'
import type { Definition } from '../../core/definition.ts'
import type { Level } from '../../core/mode.ts'
import { InputError } from '../../core/problems.ts'
import type { Session } from '../../core/session.ts'
import { lookUp } from '../../core/words.ts'
import { headerOf, withEdits } from '../../modes/edits.ts'
import { markedMechanics, readLevel, recordedLevel } from '../../modes/levels.ts'
import { MODES } from '../../modes/table.ts'
import { MAX_MOVES, type Offer, type Terms } from '../protocol/fields.ts'
import { KINDS, modeOf, rulesOf, type Kind } from '../protocol/kinds.ts'

/** The terms that stay the same from one round to the next. */
export type Plan = Omit<Terms, 'seed' | 'first'>

/** The work that mechanics may do in a move grows with the board. */
const MAX_MECHANIC_CELLS = 400

/** Those of every mode. */
const SOLO_KEYS = ['undo', 'tip', 'guide']

/** What a quick match is played on. */
export function usualLevel({ online, catalog }: Definition, kind: Kind): Level {
  const mode = modeOf(kind)
  return readLevel(lookUp(online.match.levels, mode) ?? `mode: ${mode}`, 'online', catalog)
}

/** One for each mode that has matches. */
export function usualLevels(definition: Definition): Level[] {
  const kindByMode = new Map(KINDS.map((kind) => [modeOf(kind), kind]))
  return [...kindByMode.values()].map((kind) => usualLevel(definition, kind))
}

/** What this side can play. The game's own files do not count, as a level brings those that it needs. */
export function knownMechanics(catalog: Catalog): string[] {
  return [CARRIED_MARK, ...mechanicNames(baseOf(catalog))]
}

/** A level for the other side, and the mechanics that it must know. */
function toSend(level: Level): Pick<Offer, 'level' | 'mechanics'> {
  const known = knownMechanics(level.catalog)
  return { level: recordOf(level), mechanics: markedMechanics(level).filter((name) => known.includes(name)) }
}

export function offerOf({ constants }: Definition, kind: Kind, level: Level): Offer {
  return { kind, ...toSend(level), numbers: MODES[modeOf(kind)].rules.numbersIn(constants) }
}

/** Rewrites the level's text for two players, so that a match's record replays like any other. */
export function planFor({ online, catalog }: Definition, offer: Offer): Plan {
  const { kind } = offer
  const rules = rulesOf(kind)
  const level = readOffered(offer, catalog)
  const { edits, numbers, moves } = rules.arrange(level, offer.numbers, online)
  const arranged = withEdits(without(level, [...SOLO_KEYS, ...rules.soloKeys]), edits)
  return { kind, ...toSend(arranged), numbers, moves: Math.min(Math.ceil(moves), MAX_MOVES) }
}

/** Throws an `InputError` if it is broken, or does not suit the kind of match. */
export function readOffered({ kind, level: recorded }: Offer, catalog: Catalog): Level {
  const level = recordedLevel(recorded, catalog)
  // The numbers were checked as those of the kind's mode, so no other may run on them.
  if (level.mode !== modeOf(kind)) throw new InputError(`a ${kind} match needs a ${modeOf(kind)} level`)
  const cells = level.width * level.height
  if (level.definitions.length > 0 && cells > MAX_MECHANIC_CELLS)
    throw new InputError(`with mechanics of its own it may have ${MAX_MECHANIC_CELLS} cells, and it has ${cells}`)
  return level
}

function without(level: Level, keys: readonly string[]): Level {
  const header = headerOf(level)
  const dropped = new Set(keys.flatMap((key) => header.readList(key, ({ line }) => line)))
  const lines = level.source.split('\n').filter((_, index) => !dropped.has(index + 1))
  return { ...level, source: lines.join('\n') }
}

/** Up to these, the rules' own caps on cascades and shuffles keep any move short, unless a level brings mechanics. */
const LIGHT = { cells: 144, loops: 100 }

/** Whether a game's moves need no time limit, which costs more than a usual move does. */
export function isLight({ level, numbers }: Session): boolean {
  const limits = Object.entries(MODES[level.mode].rules.limits)
  const loopsLittle = limits.every(([name, { isLooped }]) => !isLooped || numbers[name] <= LIGHT.loops)
  return loopsLittle && level.definitions.length === 0 && level.width * level.height <= LIGHT.cells
}
