/** Draws every picture in textures/. Run it with `npm run art`. */
import { mkdirSync, writeFileSync } from 'node:fs'
import { backdropPng } from './backdrop.ts'
import { blockers } from './blockers.ts'
import { board } from './board.ts'
import { crates } from './crates.ts'
import { editorIcons } from './editor-icons.ts'
import { effects } from './effects.ts'
import { gems } from './gems.ts'
import { icons } from './icons.ts'
import { panels } from './panels.ts'
import { props } from './props.ts'
import { saveSheets } from './sheet.ts'
import { specials } from './specials.ts'
import { spheres } from './spheres.ts'

const folder = new URL('../../textures/', import.meta.url)

mkdirSync(folder, { recursive: true })
saveSheets(folder, [gems, specials, blockers, crates, board, spheres, panels, effects, props, icons, editorIcons])
writeFileSync(new URL('backdrop.png', folder), backdropPng())
