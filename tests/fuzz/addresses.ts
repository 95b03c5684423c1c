import assert from 'node:assert/strict'
import { parseAddress, parseCode, shortAddress } from '../../game/online/client/address.ts'
import { damagedText } from './damage.ts'
import { refusalOf, type Target } from './target.ts'

const PORT = 2567

/** They are only read, never called. The short form that a lobby shows leads to the same place. */
export const addresses: Target = {
  inputs: damagedText(
    ['game.test', '127.0.0.1:80', 'ws://[::1]:9/a', 'wss://game.test/play/'],
    [...'[]/@?%.\\', '://', ':80', ':443', ':99999'],
  ),
  read: (input) =>
    refusalOf(() => {
      const url = parseAddress(input, PORT)
      assert.match(url, /^wss?:\/\/[!-~]+$/)
      for (const again of [url, shortAddress(url)]) assert.equal(parseAddress(again, PORT), url)
    }),
}

export const codes: Target = {
  inputs: damagedText(['bc-df 2'], ['-', 'ß', 'ı']),
  read: (input) => refusalOf(() => assert.match(parseCode(input), /^[A-Z\d]{5}$/)),
}
