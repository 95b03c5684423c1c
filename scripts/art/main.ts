/** Draws every picture in textures/. Run it with `npx tsx scripts/art/main.ts`. */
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
import { specials } from './specials.ts'
import { spheres } from './spheres.ts'
import { render } from './svg.ts'

const folder = new URL('../../textures/', import.meta.url)

function save(name: string, png: Buffer): void {
  writeFileSync(new URL(`${name}.png`, folder), png)
}

mkdirSync(folder, { recursive: true })
for (const { size, drawings } of [
  gems,
  specials,
  blockers,
  crates,
  board,
  spheres,
  panels,
  effects,
  props,
  icons,
  editorIcons,
].flat()) {
  for (const [name, drawing] of Object.entries(drawings)) save(name, render(drawing, size).asPng())
}
save('backdrop', backdropPng())
