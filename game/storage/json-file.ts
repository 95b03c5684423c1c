import * as v from 'valibot'
import { messageOf, UserError } from '../../engine/errors.ts'
import type { Store } from '../../engine/host.ts'
import { MEGABYTE } from '../../engine/resources/files.ts'
import { quote } from '../core/problems.ts'

/** One kind of stored file: a JSON object that begins with the name and the version of its format. */
export interface Format<T> {
  /** The file says `m3engine-` and this. */
  kind: string
  /** Raised only when an older release would misread the file. Every earlier version must still open. */
  version: number
  schema: v.GenericSchema<unknown, T>
}

/** The file could be read, but what it holds is of no use. */
export class DamagedFile extends UserError {}

const MAX_BYTES = 16 * MEGABYTE
const MAX_DEPTH = 32
const PREFIX = 'm3engine-'
const Label = v.object({ format: v.string(), version: v.optional(v.unknown()) })

/** Throws a `UserError` of the form "path: cause". */
export function readJsonFile<T>(store: Store, path: string, { kind, version, schema }: Format<T>): T {
  const damaged = (cause: string): Error => new DamagedFile(`${path}: ${cause}`)
  const text = decode(store.read(path, MAX_BYTES))
  const otherKind = `this is not a ${kind} file of m3engine, but another kind of file`
  let content: unknown
  try {
    content = JSON.parse(text)
  } catch (error) {
    throw damaged(whyNotJson(text, error) ?? otherKind)
  }

  if (!v.is(Label, content)) throw damaged(otherKind)
  if (content.format !== PREFIX + kind) throw damaged(`${otherKind} (${quote(content.format)})`)
  if (typeof content.version !== 'number' || !Number.isInteger(content.version) || content.version < 1) {
    throw damaged('its "version" must be a whole number from 1 up')
  }
  if (content.version > version) {
    throw new UserError(`${path}: it was written by a newer version (format ${content.version}); update m3engine`)
  }
  const fault = whyNotStorable(content, MAX_DEPTH)
  if (fault) throw damaged(fault)
  const result = v.safeParse(schema, content, { abortEarly: true })
  if (!result.success) throw damaged(describeIssue(result.issues[0]))
  return result.output
}

/** The kind that a file says it is of, which is no promise that it can be read. */
export function kindOfJsonFile(store: Store, path: string): string | undefined {
  return new RegExp(`"format"\\s*:\\s*"${PREFIX}([a-z-]+)"`).exec(decode(store.read(path, MAX_BYTES)))?.[1]
}

export function writeJsonFile<T>(
  store: Store,
  path: string,
  format: Format<T>,
  content: object,
  options?: { isSecret?: boolean },
): void {
  store.write(path, textOfJsonFile(path, format, content), options)
}

/** Refuses to write what `readJsonFile` would refuse to read. */
export function textOfJsonFile<T>(path: string, { kind, version, schema }: Format<T>, content: object): string {
  const label = { format: PREFIX + kind, version }
  // The label goes first in the file, and also wins over one that was read with the content.
  const text = `${layOut({ ...label, ...content, ...label }, '')}\n`
  const result = v.safeParse(schema, JSON.parse(text), { abortEarly: true })
  if (!result.success) throw new UserError(`${path}: not saved, because ${describeIssue(result.issues[0])}`)
  if (new TextEncoder().encode(text).length > MAX_BYTES)
    throw new UserError(`${path}: not saved, because it would pass 16 MB`)
  return text
}

/** Editors add byte-order marks, and some save as UTF-16. */
function decode(bytes: Uint8Array): string {
  const isLittleEndian = bytes[0] === 0xff && bytes[1] === 0xfe
  const isBigEndian = bytes[0] === 0xfe && bytes[1] === 0xff
  return new TextDecoder(isLittleEndian ? 'utf-16le' : isBigEndian ? 'utf-16be' : 'utf-8').decode(bytes)
}

/** Undefined for text that never was one of our files. */
function whyNotJson(text: string, error: unknown): string | undefined {
  // After a power cut, the end of a file may read as zeros.
  const start = text.replaceAll('\0', '').trim()
  if (start === '') return 'the file is empty'
  const isOurs = start.includes(`"${PREFIX}`) || (start.startsWith('{') && start.length < 30)
  if (!isOurs) return undefined
  const offset = Number(/position (\d+)/.exec(messageOf(error))?.[1])
  if (/end of JSON/.test(messageOf(error)) || offset >= start.length) return 'the file is cut off before its end'
  const place = Number.isNaN(offset) ? '' : ` on line ${text.slice(0, offset).split('\n').length}`
  return `the file is damaged: it is not valid JSON${place}`
}

/** Fields that no schema knows are kept too, so all that is read must be fit to copy and to write again. */
function whyNotStorable(value: unknown, depthLeft: number): string | undefined {
  if (typeof value === 'number' && !Number.isFinite(value)) return 'a number in it is too large'
  if (typeof value !== 'object' || value === null) return undefined
  if (depthLeft === 0) return `its brackets are nested more than ${MAX_DEPTH} deep`
  for (const inner of Object.values(value)) {
    const fault = whyNotStorable(inner, depthLeft - 1)
    if (fault) return fault
  }
  return undefined
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const place = quote(v.getDotPath(issue) ?? '')
  if (issue.input === undefined) return `${place} is missing`
  if (issue.kind === 'validation' || issue.type === 'variant') return `${place} ${issue.message}`
  return `${place} holds the wrong kind of value (expected: ${issue.expected})`
}

/** Indented JSON, but each item of a list stays on one line. */
function layOut(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const inner = `${indent}  `
  const lines = Array.isArray(value)
    ? value.map((item) => JSON.stringify(item))
    : Object.entries(value)
        .filter(([, field]) => field !== undefined)
        .map(([key, field]) => `${JSON.stringify(key)}: ${layOut(field, inner)}`)
  const [open, close] = Array.isArray(value) ? '[]' : '{}'
  return lines.length === 0 ? open + close : `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`
}
