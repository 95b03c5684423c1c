import { matchesGlob } from 'node:path'

const patterns = process.argv.slice(2)
const unused = new Set(patterns)

/** Whether the command line asks for a file: by its name, by a pattern such as `face-*`, or by naming none. */
export function isAsked(name: string): boolean {
  const matches = patterns.filter((pattern) => matchesGlob(name, pattern))
  for (const pattern of matches) unused.delete(pattern)
  return patterns.length === 0 || matches.length > 0
}

process.on('beforeExit', () => {
  if (unused.size === 0) return
  console.error(`Nothing is named ${[...unused].join(' or ')}.`)
  process.exitCode = 1
})
