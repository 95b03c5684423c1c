// Makes the pictures and sounds of themes/tidepool: npx tsx scripts/theme/main.ts
import { writeFileSync } from 'node:fs'
import { createOggEncoder } from 'wasm-media-encoders'
import { render } from '../art/svg.ts'
import { sampleRate } from '../sounds/signal.ts'
import { creatures } from './creatures.ts'
import { fittings } from './fittings.ts'
import { backdrop } from './seabed.ts'
import { sounds } from './sounds.ts'

const save = (path: string, bytes: Uint8Array): void =>
  writeFileSync(new URL(`../../themes/tidepool/${path}`, import.meta.url), bytes)

for (const { size, drawings } of [...creatures, ...fittings, backdrop]) {
  for (const [name, drawing] of Object.entries(drawings)) save(`textures/${name}.png`, render(drawing, size).asPng())
}

for (const [name, synthesise] of Object.entries(sounds)) {
  const encoder = await createOggEncoder()
  encoder.configure({ sampleRate, channels: 2, vbrQuality: 4, oggSerialNo: 1 })
  // The encoder reuses its buffer, so the pages are copied before it finishes.
  const pages = encoder.encode(synthesise()).slice()
  save(`sounds/${name}.ogg`, Buffer.concat([pages, encoder.finalize()]))
}
