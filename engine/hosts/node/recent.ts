// Small caches that only the next launches want. They only save time, so a folder that cannot be used is no fault.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { cacheRoot } from './native/locate.ts'

const KEPT = 16
const SUM_BYTES = 4

/** Undefined if it is missing or damaged. V8 does not check its compiled code, and would crash at every launch. */
export function readRecent(kind: string, name: string): Buffer | undefined {
  try {
    const file = readFileSync(join(cacheRoot(), kind, name))
    const bytes = file.subarray(0, -SUM_BYTES)
    return crc32(bytes) === file.readUInt32LE(bytes.length) ? bytes : undefined
  } catch {
    return undefined
  }
}

/** The oldest of its kind make room. */
export function keepRecent(kind: string, name: string, bytes: Uint8Array): void {
  const folder = join(cacheRoot(), kind)
  const path = join(folder, name)
  try {
    mkdirSync(folder, { recursive: true })
    const sum = Buffer.alloc(SUM_BYTES)
    sum.writeUInt32LE(crc32(bytes))
    writeFileSync(`${path}.${process.pid}`, Buffer.concat([bytes, sum]))
    renameSync(`${path}.${process.pid}`, path)
    const newestFirst = readdirSync(folder)
      .map((other) => join(folder, other))
      .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
    for (const old of newestFirst.slice(KEPT)) rmSync(old)
  } catch {
    // The next launch does the work again.
  }
}
