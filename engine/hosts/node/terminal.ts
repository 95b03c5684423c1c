// A file's name may hold any byte. In a terminal, an escape would be obeyed, and a line break could forge a message.
import { format } from 'node:util'
import { withoutExtension } from '../../resources/paths.ts'

/** A name's own line breaks are told from ours by the words round them. */
const brokenNames = new Set<string>()

/** It means the same in JSON, which leaves some of these characters as they are. */
const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

/** Call it with each path that comes from outside. */
export function notePath(path: string): void {
  if (!path.includes('\n')) return
  for (const name of path.split('/').filter((part) => part.includes('\n'))) {
    // Levels and chapters are also known by what is left without an extension or a leading number.
    const stem = withoutExtension(name).replace(/^\d+[ ._)-]*/, '')
    brokenNames.add(name).add(stem.includes('\n') && stem.trim() ? stem : name)
  }
}

export function printable(text: string): string {
  for (const name of brokenNames) text = text.replaceAll(name, () => name.replaceAll('\n', escaped))
  return text.replace(/[\0-\x08\x0b-\x1f\x7f-\x9f]/g, escaped) // eslint-disable-line no-control-regex
}

/** Makes whatever this process says on the console printable. */
export function guardConsole(): void {
  process.argv.forEach(notePath)
  notePath(process.env.PWD ?? '')
  for (const method of ['log', 'error'] as const) {
    const print = console[method]
    console[method] = (...parts: unknown[]) => print(printable(format(...parts)))
  }
}
