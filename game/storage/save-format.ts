import * as v from 'valibot'
import { rangeFor, type RuleNumbers } from '../core/limits.ts'
import type { ModeRules } from '../core/mode.ts'
import { MAX_SEED } from '../core/random.ts'
import { MAX_SIDE } from '../core/text/values.ts'
import { MODE_NAMES } from '../modes/levels.ts'
import { MODES } from '../modes/table.ts'
import { Amount, between, CARRIED, Count, Timestamp, wholeUpTo } from './fields.ts'
import type { Format } from './json-file.ts'

const MAX_EVENTS = 200_000
/** Far more than a screen shows of a name, and still quick to lay out. */
const MAX_NAME_LENGTH = 4000
/** A well has a hidden row above it. */
const MAX_ROWS = MAX_SIDE + 1

/** An earlier release may have had fewer numbers. */
function numbersOf({ limits }: ModeRules): v.GenericSchema<Partial<RuleNumbers>> {
  const fields = Object.entries(limits).map(([name, limit]) => {
    const { least, most } = rangeFor('save', limit)
    return [name, v.optional(between(least, most))] as const
  })
  return v.object(Object.fromEntries(fields))
}

function isRectangle(rows: string[]): boolean {
  const widths = new Set(rows.map((row) => row.split(' ').length))
  return widths.size === 1 && Math.max(...widths) <= MAX_SIDE && rows.length <= MAX_ROWS
}

const Lines = v.array(v.string())
const Name = v.pipe(
  v.string(),
  v.transform((name) => name.slice(0, MAX_NAME_LENGTH)),
)

const Position = v.looseObject({
  status: v.picklist(['playing', 'won', 'lost']),
  score: Amount,
  movesLeft: v.nullable(Amount),
  board: v.pipe(
    Lines,
    v.check(isRectangle, `has the wrong board size: its rows must be equally long, and ${MAX_SIDE} cells at most`),
  ),
  layers: v.record(v.string(), Lines),
  props: v.record(v.string(), Count),
  random: wholeUpTo(MAX_SEED),
})

const Play = v.object({
  elapsed: Amount,
  manual: v.boolean(),
  unshownSteps: Count,
  levelKey: v.optional(v.string()),
  attempt: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/, 'is not 16 hexadecimal digits'))),
  extra: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
})

const Events = v.pipe(
  v.array(v.object({ player: Count, tick: Amount, move: v.string() })),
  v.maxLength(MAX_EVENTS, `has more than ${MAX_EVENTS} moves`),
)

const Content = v.variant(
  'mode',
  Object.entries(MODES).map(([mode, { rules }]) =>
    v.object({
      name: Name,
      savedAt: Timestamp,
      mode: v.literal(mode),
      play: Play,
      position: Position,
      record: v.object({
        rulesVersion: v.pipe(Count, v.minValue(1, 'must be 1 or more')),
        level: v.object({ id: v.string(), name: Name, source: Lines, ...CARRIED }),
        mechanics: Lines,
        numbers: numbersOf(rules),
        seed: wholeUpTo(MAX_SEED),
        events: Events,
      }),
    }),
  ),
  `is not one that this version has (${MODE_NAMES.join(', ')})`,
)

export type SaveContent = v.InferOutput<typeof Content>

export const SAVE_FORMAT: Format<SaveContent> = { kind: 'save', version: 1, schema: Content }
