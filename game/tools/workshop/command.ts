import { CONSTANTS_FILE } from '../../content/constants/file.ts'
import { initGame } from './init.ts'

/** `m3engine init`. */
export function init(folder: string, mode?: string): void {
  const { written, kept } = initGame(folder, mode)
  for (const path of written) console.log(`Wrote ${path}`)
  for (const path of kept) console.log(`Kept your ${path}`)
  if (mode && kept.includes(CONSTANTS_FILE))
    console.log(`To offer ${mode} mode alone, write in its constants: menu: { modes: ['${mode}'] }`)
  // A bare word might be taken for a command.
  const path = /^\.|[\\/]/.test(folder) ? folder : `./${folder}`
  console.log(`\nPlay it with: npx m3engine ${/^[\w./\\:-]+$/.test(path) ? path : `"${path}"`}`)
  console.log('README.md in that folder says what to change first.')
}
