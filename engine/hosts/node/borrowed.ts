// A launch hands megabytes to V8 and to GL once. As garbage they would stay for long, since an idle game collects none.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'

/** Reads a file into memory that `giveBack` frees. Such bytes are slow to loop over. */
export function borrowFile(path: string): Buffer {
  const file = openSync(path, 'r')
  try {
    const { size } = fstatSync(file)
    const bytes = Buffer.from(new ArrayBuffer(size, { maxByteLength: size }))
    return bytes.subarray(0, readSync(file, bytes))
  } finally {
    closeSync(file)
  }
}

/** Empties all the bytes that were borrowed with these. Any others stay as they are. */
export function giveBack(bytes: Uint8Array | undefined): void {
  if (bytes?.buffer instanceof ArrayBuffer && bytes.buffer.resizable) bytes.buffer.resize(0)
}
