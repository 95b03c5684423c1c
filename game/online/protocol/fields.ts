import { sha256 } from '@noble/hashes/sha2.js'
import * as v from 'valibot'
import type { RecordedLevel } from '../../core/carried.ts'
import { rangeFor, type RuleNumbers } from '../../core/limits.ts'
import { SEATS } from '../../core/match-rules.ts'
import { MAX_SEED } from '../../core/random.ts'
import type { GameRecord } from '../../core/session.ts'
import { MODES } from '../../modes/table.ts'
import { CARRIED, wholeUpTo } from '../../storage/fields.ts'
import { KINDS, modeOf, type Kind } from './kinds.ts'

/** Raised only when an older release would misread a message. Both sides ignore fields that they do not know. */
export const PROTOCOL_VERSION = 1

/** Of a level and its definitions together. */
export const MAX_LEVEL_LENGTH = 48_000
/** Each may add a layer to the board, and reading them takes time by the square of their number. */
export const MAX_DEFINITIONS = 40
export const MAX_NAME_LENGTH = 16
export const MAX_MOVES = 2000
export const CODE_LENGTH = 5
/** With no vowels, a code spells nothing. It has no 0, 1 or L, and no letter that looks like one of its digits. */
export const CODE_LETTERS = 'CDFHJKMNPQRTVWX23456789'
const DIGITS_MISREAD: Record<string, string> = { Z: '2', S: '5', G: '6', B: '8' }

/** The code that was meant by one who took a digit for a letter. */
export const codeMeantBy = (typed: string): string => typed.replace(/[ZSGB]/g, (letter) => DIGITS_MISREAD[letter])

/** One line that can neither steer a terminal nor turn the text around it. */
export function plainText(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
  return [...line.trim()].slice(0, length).join('')
}

export function line(length: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.transform((text) => plainText(text, length)),
  )
}

export const KindName = v.picklist(KINDS)
export const SeatNumber = v.picklist(SEATS)
export const Name = line(MAX_NAME_LENGTH)
export const Code = v.pipe(v.string(), v.regex(new RegExp(`^[A-Z0-9]{${CODE_LENGTH}}$`), 'must be a room code'))
export const Token = v.pipe(v.string(), v.regex(/^[\w-]{22,64}$/, 'must be 22 to 64 letters, digits, - or _'))
/** Long enough for a path of 200 cells. */
export const Move = v.pipe(v.string(), v.regex(/^[a-z0-9:-]{1,1000}$/))
export const Mechanics = v.pipe(v.array(line(40)), v.maxLength(200))

function numbersOf(kind: Kind): v.GenericSchema<RuleNumbers> {
  const { limits } = MODES[modeOf(kind)].rules
  const fields = Object.keys(limits).map((name) => [name, wholeUpTo(rangeFor('offer', limits[name]).most)] as const)
  return v.object(Object.fromEntries(fields))
}

/** What a host proposes. */
export interface Offer extends Pick<GameRecord, 'level' | 'mechanics' | 'numbers'> {
  kind: Kind
}

export function fitsOnline({ source, definitions = [] }: RecordedLevel, length = MAX_LEVEL_LENGTH): boolean {
  const whole = definitions.reduce((sum, definition) => sum + definition.source.length, source.length)
  return whole <= length && definitions.length <= MAX_DEFINITIONS
}

function offerUpTo(length: number): v.GenericSchema<Offer> {
  const level = v.pipe(
    v.object({ id: line(80), name: line(80), source: v.string(), ...CARRIED }),
    v.forward(
      v.check((recorded) => fitsOnline(recorded, length)),
      ['source'],
    ),
  )
  return v.variant(
    'kind',
    KINDS.map((kind) => v.object({ kind: v.literal(kind), level, mechanics: Mechanics, numbers: numbersOf(kind) })),
  )
}

export const Offer = offerUpTo(MAX_LEVEL_LENGTH)

/** What one match is played under. With the events, it is the whole match. `moves` is each player's. */
export const Terms = v.intersect([
  // The server adds a few lines to the level.
  offerUpTo(MAX_LEVEL_LENGTH + 200),
  v.object({ moves: wholeUpTo(MAX_MOVES), seed: wholeUpTo(MAX_SEED), first: SeatNumber }),
])
export type Terms = v.InferOutput<typeof Terms>

export function describeIssues([issue]: [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): string {
  return `${v.getDotPath(issue) ?? 'the message'} is ${issue.input === undefined ? 'missing' : 'not valid'}`
}

const decoder = new TextDecoder()

/** Undefined for bytes that are not JSON, which every schema then refuses. */
export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decoder.decode(bytes))
  } catch {
    return undefined
  }
}

export const base64Url = (bytes: Uint8Array): string =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '')

export const hashOf = (text: string): string => base64Url(sha256(new TextEncoder().encode(text)))
