import { UserError } from '../../../engine/errors.ts'
import { quote } from '../../core/problems.ts'
import { lookUp } from '../../core/words.ts'
import { CODE_LENGTH } from '../protocol/fields.ts'

/** What `serve` prints when it listens on every interface. Windows cannot connect to these. */
const OWN_ADDRESSES = { '0.0.0.0': '127.0.0.1', '[::]': '[::1]' }
const MAX_ADDRESS_LENGTH = 500

/** `host`, `host:port`, `ws://...` or `wss://...` as a WebSocket URL with no slash at its end. */
export function parseAddress(text: string, usualPort: number): string {
  const trimmed = text.trim()
  if (trimmed.length > MAX_ADDRESS_LENGTH) {
    throw new UserError(`${quote(text)} is not an address; an address has ${MAX_ADDRESS_LENGTH} characters at most`)
  }
  const withPort = /:\d+(\/|$)/.test(trimmed) ? trimmed : trimmed.replace(/(?=\/|$)/, `:${usualPort}`)
  const written = trimmed.includes('://') ? trimmed : `ws://${withPort}`
  const url = urlOf(written)
  if (!url || !/^wss?:$/.test(url.protocol) || url.username || url.search || url.hash) {
    throw new UserError(`${quote(text)} is not an address; write it as host:port, ws://host:port or wss://host`)
  }
  url.hostname = lookUp(OWN_ADDRESSES, url.hostname) ?? url.hostname
  return url.href.replace(/\/+$/, '')
}

/** `URL.canParse` would leave out Safari 16. */
function urlOf(text: string): URL | undefined {
  try {
    return new URL(text)
  } catch {
    return undefined
  }
}

/** As short as it can be typed. */
export function shortAddress(url: string): string {
  return /:\d+$/.test(url) ? url.replace(/^ws:\/\//, '') : url
}

export function parseCode(text: string): string {
  const code = text.replace(/[\s-]/g, '').toUpperCase()
  if (/^[A-Z0-9]+$/.test(code) && code.length === CODE_LENGTH) return code
  throw new UserError(`${quote(text)} is not a room code; a code has ${CODE_LENGTH} letters and digits`)
}
