// Makes the pictures and sounds of themes/tidepool: npm run theme
import { writeFileSync } from 'node:fs'
import { saveSheets } from '../art/sheet.ts'
import { toOgg } from '../sounds/ogg.ts'
import { creatures } from './creatures.ts'
import { fittings } from './fittings.ts'
import { backdrop } from './seabed.ts'
import { sounds } from './sounds.ts'

const QUALITY = 4
const theme = new URL('../../themes/tidepool/', import.meta.url)

await saveSheets(new URL('textures/', theme), [creatures, fittings, backdrop])
for (const [name, synthesise] of Object.entries(sounds)) {
  writeFileSync(new URL(`sounds/${name}.ogg`, theme), await toOgg(synthesise(), QUALITY))
}
