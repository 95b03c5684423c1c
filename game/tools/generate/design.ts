import type { Level } from '../../core/mode.ts'
import { LevelError } from '../../core/problems.ts'
import { Random } from '../../core/random.ts'
import { MODE_NAMES, readLevel } from '../../modes/levels.ts'
import { STAGES, type Effort, type Idea } from './idea.ts'
import type { Rota } from './rota.ts'
import type { Silhouette } from './shapes.ts'
import { Sketch } from './sketch.ts'
import type { Style } from './style.ts'

/** All that decides how a level looks. */
export interface Design {
  name: string
  style: Style
  silhouette: Silhouette
  ideas: readonly Idea[]
  patterns: Rota
  seed: number
}

export interface Drawing {
  sketch: Sketch
  level: Level
}

function textOf({ name }: Design, { keys, goals, tables }: Sketch, { colors }: Effort): string {
  const asked = goals
    .filter(({ subject }) => subject)
    .map(({ verb, count, subject }) => [verb, count, subject].filter(Boolean).join(' '))
  const entries = Object.entries({
    ...{ name, ...Object.fromEntries(keys), colors },
    // A player should lose to the level, and not to a board with no move.
    'auto-shuffle': 'yes',
    goals: asked.join(', '),
    target: goals.find(({ subject }) => !subject)?.count,
  })
  const written = entries.filter(([key, value]) => value && (key !== 'mode' || value !== MODE_NAMES[0]))
  return `${written.map(([key, value]) => `${key}: ${value}\n`).join('')}\n${tables}`
}

/** The level, as yet with no limit of its own. Nothing, if its ideas do not fit or `check` would find any fault. */
export function draw(design: Design, effort: Effort): Drawing | undefined {
  const { name, style, silhouette, ideas, patterns, seed } = design
  const { catalog, allowsGroups } = style
  const sketch = new Sketch(silhouette)
  for (const [key, value] of Object.entries(style.keys)) sketch.keys.set(key, value)
  const easel = { sketch, effort, catalog, patterns, allowsGroups, random: new Random(seed) }
  const inOrder = STAGES.flatMap((stage) => ideas.filter((idea) => idea.stage === stage))
  if (!inOrder.every((idea) => idea.draw(easel))) return undefined
  try {
    const level = readLevel(textOf(design, sketch, effort), name, catalog)
    return level.warnings.length === 0 ? { sketch, level } : undefined
  } catch (error) {
    if (error instanceof LevelError) return undefined
    throw error
  }
}
