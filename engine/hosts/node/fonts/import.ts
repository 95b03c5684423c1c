import { damagedFont, tablesOf, tagAt } from '../../../graphics/font-file.ts'
import { MEGABYTE } from '../../../resources/files.ts'
import { Cache } from '../cache.ts'
import { requireFrom } from '../native/locate.ts'
import { packageRoot } from '../package-root.ts'
import { atWeight } from './subset.ts'

const WEB_FONTS = ['wOFF', 'wOF2']
const MOST_UNPACKED_BYTES = 64 * MEGABYTE

const cache = new Cache('fonts', { mostBytes: 512 * MEGABYTE })

/** The unpacker can only be awaited, and a font is read in mid-frame. So it runs in a process of its own. */
const UNPACK = `require(process.argv[1])
  .convert(require('node:fs').readFileSync(0), 'sfnt')
  .then((font) => process.stdout.write(font))`

/** Makes a WOFF, a WOFF2 or a variable font a plain one of this weight, once. Any other is given back as it is. */
export function importFont(file: Uint8Array, path: string, weight: number): Uint8Array {
  try {
    const font = WEB_FONTS.includes(tagAt(file, 0)) ? cachedFont(file, 'unpacked', () => unpack(file)) : file
    const isVariable = tablesOf(font, path, ['fvar']).size > 0
    return isVariable ? cachedFont(font, `weight-${weight}`, () => atWeight(font, weight)) : font
  } catch (error) {
    throw damagedFont(path, error)
  }
}

/** Keeps what is made of a font by the font's content. */
function cachedFont(file: Uint8Array, form: string, make: () => Uint8Array): Uint8Array {
  const name = `${process.getBuiltinModule('node:crypto').createHash('sha256').update(file).digest('hex')}.${form}`
  let font = cache.read<Uint8Array>(name, (bytes) => bytes)
  if (!font) {
    cache.trim()
    cache.write(name, (font = make()))
  }
  return font
}

function unpack(input: Uint8Array): Uint8Array {
  const { spawnSync } = process.getBuiltinModule('node:child_process')
  const args = ['--input-type=commonjs', '--eval', UNPACK, requireFrom(packageRoot).resolve('fontverter')]
  const { status, stdout } = spawnSync(process.execPath, args, {
    input,
    maxBuffer: MOST_UNPACKED_BYTES,
    windowsHide: true,
  })
  if (status !== 0) throw new Error('it cannot be unpacked')
  return stdout
}
