// Synthesises the built-in sounds and the sample's tunes: npm run sounds -- [NAME...]
import { mkdir, writeFile } from 'node:fs/promises'
import { isAsked } from '../asked.ts'
import { effects } from './effects.ts'
import { masterEffect } from './master.ts'
import { renderMusic } from './music.ts'
import { toOgg } from './ogg.ts'
import { arrange } from './sample/song.ts'
import { songs } from './sample/songs.ts'
import { builtInScore } from './score.ts'
import type { Stereo } from './track.ts'

/** The sample's tunes are most of what it weighs, and their pure tones need few bits. */
const QUALITY = { builtIn: 5, tune: 1 }

async function save(folder: string, name: string, quality: number, synthesise: () => Stereo): Promise<void> {
  if (!isAsked(name)) return
  const bytes = await toOgg(synthesise(), quality)
  const url = new URL(`../../${folder}/`, import.meta.url)
  await mkdir(url, { recursive: true })
  await writeFile(new URL(`${name}.ogg`, url), bytes)
  console.log(`${folder}/${name}.ogg  ${Math.ceil(bytes.length / 1000)} kB`)
}

for (const [name, effect] of Object.entries(effects))
  await save('sounds', name, QUALITY.builtIn, () => masterEffect(effect))
await save('sounds', 'music', QUALITY.builtIn, () => renderMusic(builtInScore))
for (const [name, song] of Object.entries(songs)) {
  await save('sample/sounds', name, QUALITY.tune, () => renderMusic(arrange(song)))
}
