// Draws the built-in pictures, the sample's and the gallery's: npm run art -- [NAME...]
import { copyFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs'
import { isAsked } from '../asked.ts'
import { backdropPng } from './backdrop.ts'
import { blockers } from './blockers.ts'
import { board } from './board.ts'
import { capsules } from './capsules.ts'
import { columns } from './columns.ts'
import { crates } from './crates.ts'
import { editorIcons } from './editor-icons.ts'
import { effects } from './effects.ts'
import { rivals } from './faces/rivals.ts'
import { badges } from './gallery/badges.ts'
import { floors } from './gallery/floors.ts'
import { movers } from './gallery/movers.ts'
import { powers } from './gallery/powers.ts'
import { solids } from './gallery/solids.ts'
import { gems } from './gems.ts'
import { honors } from './honors.ts'
import { icons } from './icons.ts'
import { lights } from './lights.ts'
import { road } from './map/road.ts'
import { scenery } from './map/scenery.ts'
import { panels } from './panels.ts'
import { props } from './props.ts'
import { cast } from './sample/cast.ts'
import { logo } from './sample/logo.ts'
import { places } from './sample/places/index.ts'
import { landmarks } from './sample/landmarks.ts'
import { scenery as sampleScenery } from './sample/scenery.ts'
import { saveSheets } from './sheet.ts'
import { specials } from './specials.ts'
import { spheres } from './spheres.ts'
import { toys } from './toys.ts'

const folder = new URL('../../textures/', import.meta.url)
const gallery = new URL('../templates/mechanics/gallery/textures/', folder)
const sample = new URL('../sample/textures/', folder)

await saveSheets(folder, [gems, specials, blockers, crates, board, spheres, panels, effects, props, icons, editorIcons])
await saveSheets(folder, [toys, lights, columns, capsules, rivals, ...honors])
await saveSheets(folder, [road, scenery])
if (isAsked('backdrop')) writeFileSync(new URL('backdrop.png', folder), backdropPng())
await saveSheets(gallery, [solids, floors, movers, badges, powers])
await saveSheets(sample, [cast, places, logo, sampleScenery, landmarks])
// The sample has some of the gallery's mechanics.
for (const file of readdirSync(gallery)) {
  if (existsSync(new URL(file, sample))) copyFileSync(new URL(file, gallery), new URL(file, sample))
}
