import { clamp } from '../../../engine/geometry.ts'
import type { Level } from '../../core/mode.ts'
import { withEdits } from '../../modes/edits.ts'
import { MAX_GAMES } from '../playtest/method.ts'
import { quantilesOf } from '../playtest/statistics.ts'
import { trial, type TrialOptions } from '../playtest/trials.ts'
import { SENSIBLE_MOVES, tune } from '../playtest/tune.ts'
import { draw, type Design, type Drawing } from './design.ts'
import type { Effort } from './idea.ts'

/** The moves that a design is brought to need, before it is tuned. With fewer, one move is too large a step. */
const MOVES = { least: 15, best: 22, most: 32 }
/** One long game shows every limit that would have won it. */
const PROBE = { games: 40, moves: 50, first: MAX_GAMES / 2 }
const MOST_PROBES = 5
const MOST_LAYERS = 3

export interface Balanced extends Drawing {
  /** On games that had no part in choosing the limit. */
  winRate: number
}

function limited(level: Level, moves: number, { style }: Design, { method }: TrialOptions): Level {
  return withEdits(level, { [style.limit]: String(style.limit === 'time' ? Math.ceil(moves * method.pace) : moves) })
}

/** About how many moves give the win rate. */
async function movesNeeded(level: Level, design: Design, options: TrialOptions): Promise<number> {
  const { games, first, moves } = PROBE
  const { wins } = await trial(limited(level, moves, design, options), '', { ...options, games, first })
  const needs = Array.from({ length: games }, (_, game) => (game < wins.length ? moves - wins[game].spare : Infinity))
  return quantilesOf(needs)(options.winRate)
}

/** Counts scale freely. What asks for all of a blocker takes more or fewer layers, and failing that, colours. */
function adjusted(effort: Effort, needed: number, design: Design, { sketch, level }: Drawing): Effort {
  const step = needed < MOVES.least ? 1 : -1
  const scaled = { ...effort, scale: effort.scale * clamp(MOVES.best / needed, 0.5, 3) }
  const differs = (other: Effort): boolean => draw(design, other)?.level.source !== level.source
  if (differs(scaled) && (step > 0 || sketch.goals.every(({ count }) => count))) return scaled
  const layered = { ...scaled, layers: clamp(effort.layers + step, 1, MOST_LAYERS) }
  if (differs({ ...effort, layers: layered.layers })) return layered
  const { colors, catalog } = design.style
  return {
    ...scaled,
    colors: clamp(effort.colors + step, Math.max(3, colors - 1), Math.min(catalog.pieces.length, colors + 1)),
  }
}

/** Makes a design take a sensible number of moves, then tunes its limit and stars. Nothing, if it cannot be done. */
export async function balance(design: Design, layers: number, options: TrialOptions): Promise<Balanced | undefined> {
  const { colors, limit } = design.style
  let effort = { colors, layers, scale: 1 }
  const tried = new Set<string>()
  while (tried.size < MOST_PROBES) {
    const drawing = draw(design, effort)
    if (!drawing || tried.has(drawing.level.source)) break
    tried.add(drawing.level.source)
    const needed = await movesNeeded(drawing.level, design, options)
    if (needed < MOVES.least || needed > MOVES.most) {
      effort = adjusted(effort, needed, design, drawing)
      continue
    }
    const level = limited(drawing.level, needed, design, options)
    const { edits, check, after } = await tune(level, { ...options, by: limit })
    const moves = limit === 'time' ? after / options.method.pace : after
    if (moves < SENSIBLE_MOVES.least || moves > SENSIBLE_MOVES.most) break
    return { ...drawing, level: withEdits(level, edits), winRate: check.winRate }
  }
  return undefined
}
