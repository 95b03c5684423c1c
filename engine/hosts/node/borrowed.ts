// A launch hands megabytes to V8 and to GL once. As garbage they would stay for long, since an idle game collects none.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'

/** Zeros that take memory only once written, and until `giveBack`. Such bytes are slow to loop over. */
export function borrowZeros(size: number): Buffer {
  return Buffer.from(new ArrayBuffer(size, { maxByteLength: size }))
}

export function borrowFile(path: string): Buffer {
  const file = openSync(path, 'r')
  try {
    const bytes = borrowZeros(fstatSync(file).size)
    return bytes.subarray(0, readSync(file, bytes))
  } finally {
    closeSync(file)
  }
}

/** Empties all the bytes that were borrowed with these. Any others stay as they are. */
export function giveBack(bytes: Uint8Array | undefined): void {
  if (bytes?.buffer instanceof ArrayBuffer && bytes.buffer.resizable) bytes.buffer.resize(0)
}
