// Files in the user's cache. They only save time, so a folder that cannot be used is no fault.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { borrowFile } from './borrowed.ts'
import { cacheRoot } from './native/locate.ts'

const SUM_BYTES = 4

interface Limits {
  mostFiles?: number
  mostBytes?: number
}

/** One kind of file, in a folder of that name. */
export class Cache {
  /** What the disk would not take, by path. */
  private readonly unsaved = new Map<string, Buffer>()

  /** A file ends in a checksum, unless its reader can tell all damage that would do harm. */
  constructor(
    private readonly kind: string,
    private readonly terms: Limits & { isUnchecked?: boolean },
  ) {}

  has(name: string): boolean {
    const path = this.pathOf(name)
    return this.unsaved.has(path) || attempt(() => statSync(path, { throwIfNoEntry: false })) !== undefined
  }

  /** Undefined for what is missing or damaged, or makes `decode` throw. */
  read<T>(name: string, decode: (bytes: Buffer) => T): T | undefined {
    return attempt(() => decode(this.bytesOf(name, readFileSync)))
  }

  /** Like `read`, for bytes that are soon given back. */
  borrow<T>(name: string, decode: (bytes: Buffer) => T): T | undefined {
    return attempt(() => decode(this.bytesOf(name, borrowFile)))
  }

  /** No reader ever finds half a file. */
  write(name: string, bytes: Uint8Array): void {
    const path = this.pathOf(name)
    const file = Buffer.concat([bytes, this.sumOf(bytes)])
    try {
      mkdirSync(this.pathOf(''), { recursive: true })
      writeFileSync(`${path}.${process.pid}`, file)
      renameSync(`${path}.${process.pid}`, path)
    } catch {
      this.unsaved.set(path, file)
    }
  }

  /** The oldest files make room. */
  trim({ mostFiles = Infinity, mostBytes = Infinity }: Limits = this.terms): void {
    const paths = attempt(() => readdirSync(this.pathOf('')).map((name) => this.pathOf(name))) ?? []
    const files = paths.map((path) => ({ size: 0, mtimeMs: 0, ...attempt(() => statSync(path)), path }))
    let total = 0
    for (const [index, { path, size }] of files.sort((a, b) => b.mtimeMs - a.mtimeMs).entries()) {
      if ((total += size) > mostBytes || index >= mostFiles) attempt(() => rmSync(path))
    }
  }

  private bytesOf(name: string, read: (path: string) => Buffer): Buffer {
    const path = this.pathOf(name)
    const file = this.unsaved.get(path) ?? read(path)
    const bytes = this.terms.isUnchecked ? file : file.subarray(0, -SUM_BYTES)
    if (!this.sumOf(bytes).equals(file.subarray(bytes.length))) throw new Error('the file is damaged')
    return bytes
  }

  private sumOf(bytes: Uint8Array): Buffer {
    return Buffer.from(Uint32Array.from(this.terms.isUnchecked ? [] : [crc32(bytes)]).buffer)
  }

  private pathOf(name: string): string {
    return join(cacheRoot(), this.kind, name)
  }
}

function attempt<T>(operate: () => T): T | undefined {
  try {
    return operate()
  } catch {
    return undefined
  }
}
