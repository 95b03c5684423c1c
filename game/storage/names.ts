import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'

const PLAIN_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9-]{0,39}$/

/**
 * A file name for any text, valid on every system, and different for different texts even where case is ignored.
 * Stored files are found by it, so it can never change.
 */
export function safeName(anyText: string): string {
  const text = anyText.normalize()
  if (PLAIN_NAME.test(text)) return text
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? []
  return `${words.join('-').slice(0, 40)}_${bytesToHex(sha256(utf16Of(text))).slice(0, 12)}`
}

/** Hexadecimal digits. They keep files apart and guard nothing, so a launch need not wait for Node's `crypto`. */
export function randomName(digits: number): string {
  return Array.from({ length: digits }, () => Math.floor(16 * Math.random()).toString(16)).join('')
}

/** Little-endian. */
function utf16Of(text: string): Uint8Array {
  return Uint8Array.from({ length: 2 * text.length }, (_, at) => text.charCodeAt(at >> 1) >> (8 * (at % 2)))
}
