// Makes the pictures and sounds of themes/tidepool: npm run theme -- [NAME...]
import { writeFileSync } from 'node:fs'
import { saveSheets } from '../art/sheet.ts'
import { toOgg } from '../sounds/ogg.ts'
import { isAsked } from '../asked.ts'
import { cast } from './cast.ts'
import { chart } from './chart.ts'
import { creatures } from './creatures.ts'
import { deep } from './deep.ts'
import { fittings } from './fittings.ts'
import { backdrop } from './seabed.ts'
import { sounds } from './sounds.ts'
import { title } from './title.ts'

const QUALITY = 4
const theme = new URL('../../themes/tidepool/', import.meta.url)

await saveSheets(new URL('textures/', theme), [creatures, fittings, backdrop, cast, title, chart, deep])
for (const [name, synthesise] of Object.entries(sounds)) {
  if (isAsked(name)) writeFileSync(new URL(`sounds/${name}.ogg`, theme), await toOgg(synthesise(), QUALITY))
}
