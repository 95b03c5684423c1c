// Small caches that only the next launches want. They only save time, so a folder that cannot be used is no fault.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cacheRoot } from './native/locate.ts'

const KEPT = 16

export function readRecent(kind: string, name: string): Buffer | undefined {
  try {
    return readFileSync(join(cacheRoot(), kind, name))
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
    writeFileSync(`${path}.${process.pid}`, bytes)
    renameSync(`${path}.${process.pid}`, path)
    const newestFirst = readdirSync(folder)
      .map((other) => join(folder, other))
      .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
    for (const old of newestFirst.slice(KEPT)) rmSync(old)
  } catch {
    // The next launch does the work again.
  }
}

/** A short name for a file. It tells texts apart well enough for a cache that checks what it reads. */
export function nameFor(text: string): string {
  let hash = 0
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0
  return hash.toString(16)
}
