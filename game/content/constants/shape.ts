import { NEVER } from '../../core/badge-rule.ts'
import { quote } from '../../core/problems.ts'
import { nearMiss } from '../../core/text/values.ts'
import { DEFAULTS } from './defaults.ts'
import { isList, isTable, type Table, type Value } from './values.ts'

const MAX_LISTED_NAMES = 14

/** What a badge of a game's own has, where its file does not say. */
const newBadge = (name: string): Table => ({ when: NEVER, picture: 'badge-star', title: name, help: '' })

/** What a game may add to a table beyond its built-in entries, as samples of the values. */
const ADDITIONS: [table: RegExp, samples: (name: string) => Value | undefined][] = [
  [/^looks\.[^.]+$/, (name) => (name === 'color' ? '#ffffff' : name === 'sound' ? 'match' : undefined)],
  [/^badges$/, newBadge],
  [/^effects\.pictureShaders$/, () => ''],
  [/^effects\.frameRates$/, () => 12],
  [/^effects\.pixelArt$/, () => true],
]

/** A value of the kind that `name` takes in the table at `path`, if it belongs there. */
export function sampleOf(path: string, table: Table, name: string): Value | undefined {
  if (Object.hasOwn(table, name)) return table[name]
  return name in Object.prototype ? undefined : ADDITIONS.find(([pattern]) => pattern.test(path))?.[1](name)
}

/** Keys, the menu's choices and sentences may be as many as a game likes. Other lists go by position, so a short one keeps the rest. */
export function completeList(path: string, written: Value[], usual: readonly Value[]): Value[] {
  const isBinding = /^constants\..*(keys|gamepad)/i.test(path)
  const isFree = isBinding || path.startsWith('constants.menu.') || (path.startsWith('text.') && written.length > 0)
  return isFree ? written : [...written, ...usual.slice(written.length)]
}

/** For one who wrote `true` or `false` where no such switch is. */
const SWITCHES: [path: RegExp, advice: string][] = [
  [/^constants\.menu\.(modes|games)$/, 'to take "More ways to play" off the menu, write games: []'],
  [/^constants\.(menu\.)?settings$/, 'to offer no settings, write settings: [] in menu'],
  [/^constants\.menu\.dailyLevels$/, 'daily in menu turns the daily level on and off'],
  [/^text\.credits/, 'the menu has credits once text.credits.lines has lines'],
  [/^badges$/, 'badges in constants.menu turns them on and off'],
  [/^badges\.[^.]+(\.when)?$/, "to take a badge away, give it when: 'never'"],
  [/^online$|^editor$/, 'constants.menu has the switch for it'],
]

export function switchAdvice(path: string): string | undefined {
  return SWITCHES.find(([pattern]) => pattern.test(path))?.[1]
}

/** How a list or a group is written, by a short example of it. */
export function formOf(usual: Table | readonly Value[]): string {
  if (!isList(usual)) return `a group in braces, as in { ${Object.keys(usual).at(0) ?? 'name'}: ... }`
  const [first = ''] = usual
  const example = typeof first === 'string' ? `'${first && first.length < 30 ? first : '...'}'` : '{ ... }'
  return `a list in square brackets, as in [${example}]`
}

/** Says where a name that `table` lacks may belong. */
export function mendFor(name: string, table: Table): string {
  const names = Object.keys(table)
  const lowerCase = names.map((known) => known.toLowerCase())
  const meant = names[lowerCase.indexOf(nearMiss(name.toLowerCase(), lowerCase) ?? '')]
  if (meant) return `did you mean ${quote(meant)}?`
  const home = homeOf(name)
  if (home) return `it belongs in ${home}`
  return names.length > MAX_LISTED_NAMES ? 'docs/constants.md in m3engine lists them all' : `use: ${names.join(', ')}`
}

/** The shallowest table that has this name. */
function homeOf(name: string): string | undefined {
  const queue = Object.entries<Value>(DEFAULTS)
  for (const [path, value] of queue) {
    if (!isTable(value)) continue
    if (Object.hasOwn(value, name)) return path
    for (const [key, inner] of Object.entries(value)) queue.push([`${path}.${key}`, inner])
  }
  return undefined
}
