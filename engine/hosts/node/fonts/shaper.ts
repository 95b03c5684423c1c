import { readFileSync } from 'node:fs'
import type { Bidi } from 'bidi-js'
import type { Shaper } from '../../../graphics/letter.ts'
import { TextShaper } from '../../../graphics/text-shaper.ts'
import { loadLate } from '../late.ts'
import { requireFrom } from '../native/locate.ts'
import { packageRoot } from '../package-root.ts'

let shaper: Shaper | undefined

export function shaperWasm(): Uint8Array<ArrayBuffer> {
  return readFileSync(requireFrom(packageRoot).resolve('harfbuzzjs/dist/harfbuzz.wasm'))
}

export function loadShaper(): Shaper {
  return (shaper ??= new TextShaper(shaperWasm(), loadLate<() => Bidi>('bidi-js')()))
}
