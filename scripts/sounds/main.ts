// Synthesises the sounds into sounds/: npm run sounds -- [NAME...]
import { writeFile } from 'node:fs/promises'
import { effects } from './effects.ts'
import { masterEffect } from './master.ts'
import { renderMusic } from './music.ts'
import { toOgg } from './ogg.ts'

const QUALITY = 5

const known = [...Object.keys(effects), 'music']
const asked = process.argv.slice(2)
for (const name of asked.length > 0 ? asked : known) {
  if (!known.includes(name)) throw new Error(`There is no sound "${name}". There are: ${known.join(', ')}`)
  const bytes = await toOgg(name === 'music' ? renderMusic() : masterEffect(effects[name]), QUALITY)
  await writeFile(new URL(`../../sounds/${name}.ogg`, import.meta.url), bytes)
  console.log(`sounds/${name}.ogg  ${Math.ceil(bytes.length / 1000)} kB`)
}
