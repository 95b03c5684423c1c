// Synthesises the sounds into sounds/: npx tsx scripts/sounds/main.ts [NAME...]
import { writeFile } from 'node:fs/promises'
import { createOggEncoder } from 'wasm-media-encoders'
import { effects } from './effects.ts'
import { masterEffect } from './master.ts'
import { renderMusic } from './music.ts'
import { sampleRate } from './signal.ts'
import type { Stereo } from './track.ts'

async function toOgg(sound: Stereo): Promise<Buffer> {
  const encoder = await createOggEncoder()
  // The serial number would otherwise be random, and every run would change every file.
  encoder.configure({ sampleRate, channels: 2, vbrQuality: 5, oggSerialNo: 1 })
  const pages: Buffer[] = []
  for (let start = 0; start < sound[0].length; start += sampleRate) {
    pages.push(Buffer.from(encoder.encode(sound.map((side) => side.subarray(start, start + sampleRate)))))
  }
  return Buffer.concat([...pages, encoder.finalize()])
}

const known = [...Object.keys(effects), 'music']
const asked = process.argv.slice(2)
for (const name of asked.length > 0 ? asked : known) {
  if (!known.includes(name)) throw new Error(`There is no sound "${name}". There are: ${known.join(', ')}`)
  const bytes = await toOgg(name === 'music' ? renderMusic() : masterEffect(effects[name]))
  await writeFile(new URL(`../../sounds/${name}.ogg`, import.meta.url), bytes)
  console.log(`sounds/${name}.ogg  ${Math.ceil(bytes.length / 1000)} kB`)
}
