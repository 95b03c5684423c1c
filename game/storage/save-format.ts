import * as v from 'valibot'
import { constants } from '../../constants.ts'
import type { Level } from '../rules/level.ts'
import { quote } from '../rules/problems.ts'
import { MAX_SEED } from '../rules/random.ts'
import type { GameRecord } from '../rules/session.ts'
import { MAX_SCORE, MAX_SIDE } from '../rules/text/values.ts'
import { Amount, between, Count, Timestamp, wholeUpTo } from './fields.ts'
import type { Format } from './json-file.ts'

const MAX_EVENTS = 200_000
/** A well has hidden rows above its largest size. */
const MAX_ROWS = MAX_SIDE + 4
/** The rules loop over these numbers, so a huge one would hang the game. The others are only added and compared. */
const LOOP_LIMITS: [name: RegExp, most: number][] = [
  [/depth$/i, 200],
  [/(width|height|columns|rows)$/i, MAX_SIDE],
]

/** The schema of a rule number, or of a list or group of them, going by the one in `constants.ts`. */
function shapedLike(model: unknown, name: string): v.GenericSchema {
  if (typeof model === 'boolean') return v.boolean()
  if (typeof model === 'string') return v.string()
  if (Array.isArray(model)) return v.pipe(v.array(shapedLike(model[0], name)), v.nonEmpty('is an empty list'))
  if (typeof model === 'object' && model !== null) {
    // A number that an earlier release did not have takes today's value.
    const fields = Object.entries(model).map(([key, value]) => [key, v.optional(shapedLike(value, key), value)])
    return v.object(Object.fromEntries(fields))
  }
  const limit = LOOP_LIMITS.find(([pattern]) => pattern.test(name))?.[1]
  return limit ? wholeUpTo(limit) : between(0, MAX_SCORE)
}

const Rows = v.pipe(
  v.array(v.string()),
  v.check((rows) => {
    const widths = rows.map((row) => row.split(' ').length)
    return (
      rows.length > 0 && rows.length <= MAX_ROWS && widths.every((width) => width === widths[0] && width <= MAX_SIDE)
    )
  }, `has the wrong board size: its rows must be equally long, and ${MAX_SIDE} cells at most`),
)

const Position = v.looseObject({
  status: v.picklist(['playing', 'won', 'lost']),
  score: Amount,
  movesLeft: v.nullable(Amount),
  board: Rows,
  layers: v.record(v.string(), Rows),
  props: v.record(v.string(), Count),
  random: wholeUpTo(MAX_SEED),
})

const Play = v.object({
  elapsed: Amount,
  manual: v.boolean(),
  unshownSteps: Count,
  levelKey: v.optional(v.string()),
  extra: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
})

const Events = v.pipe(
  v.array(v.object({ player: Count, tick: Amount, move: v.string() })),
  v.maxLength(MAX_EVENTS, `has more than ${MAX_EVENTS} moves`),
)

/** A mode's rule numbers are the group of its name in `constants.ts`. The level has the last word on its mode. */
function isMode(name: string): name is Level['mode'] {
  return Object.hasOwn(constants, name)
}

const Mode = v.pipe(
  v.string(),
  v.check(
    (name: string): boolean => isMode(name),
    ({ input }) => `is ${quote(input)}, which this version does not have; update m3engine`,
  ),
)

const Content = v.lazy((file) => {
  const mode = v.is(v.object({ mode: v.string() }), file) ? file.mode : ''
  return v.object({
    name: v.string(),
    savedAt: Timestamp,
    mode: Mode as v.GenericSchema<Level['mode']>,
    play: Play,
    position: Position,
    record: v.looseObject({
      rulesVersion: v.pipe(Count, v.minValue(1, 'must be 1 or more')),
      level: v.object({ id: v.string(), name: v.string(), source: v.array(v.string()) }),
      mechanics: v.array(v.string()),
      numbers: (isMode(mode) ? shapedLike(constants[mode], mode) : v.unknown()) as v.GenericSchema<
        GameRecord['numbers']
      >,
      seed: wholeUpTo(MAX_SEED),
      events: Events,
    }),
  })
})

export type SaveContent = v.InferOutput<typeof Content>

export const SAVE_FORMAT: Format<SaveContent> = { kind: 'save', version: 1, schema: Content }
