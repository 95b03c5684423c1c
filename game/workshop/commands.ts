import { initGame } from './init.ts'

/** `m3engine init`. */
export function init(folder: string): void {
  const { written, kept } = initGame(folder)
  for (const path of written) console.log(`Wrote ${path}`)
  for (const path of kept) console.log(`Kept your ${path}`)
  const word = /^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`
  console.log(`\nPlay it with: m3engine ${word.startsWith('.') || /[\\/"]/.test(word) ? word : `./${word}`}`)
  console.log('README.md in that folder says what to change first.')
}
