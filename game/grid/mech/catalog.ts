// Adds `.mech` files to a catalog. They are read and never run: each becomes the hooks that the rules already have.
import { familyOf, freezeCatalog, type Catalog, type MechanicSource } from '../../core/catalog.ts'
import { FILE_START, formatProblem, LevelError, Problems, quote, type Problem } from '../../core/problems.ts'
import { decodeLevel } from '../../core/text/decode.ts'
import { plainName } from '../../core/text/values.ts'
import { BUILT_IN_SOURCES } from './built-in.ts'
import { compiled } from './compile.ts'
import { brokenFault } from './compiler.ts'
import { readHead, type Head } from './head.ts'
import { isNameTaken, isWellNamed, tokenFault } from './naming.ts'

export const MECH_LIMITS = { files: 500, bytes: 32_000 }

/** The buttons that stand beside those of the props. */
const BUTTONS = ['hint', 'undo', 'pause']

export interface MechanicFile {
  /** The file's name without its ending. */
  name: string
  /** Names it in messages. */
  file: string
  content: Uint8Array | string
}

interface Draft extends MechanicSource {
  file: string
  head?: Head
  problems: readonly Problem[]
}

const distinct = (problems: readonly Problem[]): Problem[] => [
  ...new Map(problems.map((one) => [formatProblem(one), one])).values(),
]
const isBuiltInFile = (name: string): boolean => Object.hasOwn(BUILT_IN_SOURCES, name)

/** Refuses a name, a family or a token that another mechanic has. A built-in file's own name replaces it. */
function checkNames(head: Head, catalog: Catalog, earlier: readonly Head[]): void {
  const { name, type, token, header, problems } = head
  const isTaken = (word: string): boolean => isNameTaken(catalog, word) || catalog.base?.pieces.includes(word) === true
  if (type === 'prop' && BUTTONS.includes(name))
    problems.fatal(FILE_START, `the ${name} button is the game's own; give this file another name`)
  const replaced = isBuiltInFile(name) ? [...catalog[`${type}s`]].find((other) => other.name === name) : undefined
  if (!replaced && (isTaken(name) || earlier.some((other) => other.name === name || other.family === name))) {
    problems.fatal(FILE_START, `the name ${quote(name)} is taken; give this file another`)
  }
  if (replaced) head.family = catalog.specials.find((special) => special.name === name)?.family
  else if (
    head.family &&
    head.family !== name &&
    (isTaken(head.family) || earlier.some((other) => other.name === head.family && familyOf(other) !== head.family))
  ) {
    problems.error(
      header.find('family') ?? FILE_START,
      `the name ${quote(head.family)} is taken; choose another family, or remove this line`,
    )
  }
  const others = [...catalog.specials, ...catalog.blockers, ...earlier]
  const keepsToken = others.some((other) => other.name === name && other.token === token)
  const fault = token && !keepsToken && tokenFault(name, token, others)
  if (fault) problems.error(header.find('token') ?? FILE_START, fault)
  problems.stopOnErrors()
}

function draftOf({ name: stem, file, content }: MechanicFile, catalog: Catalog, earlier: readonly Head[]): Draft {
  const problems = new Problems(file)
  const name = plainName(stem)
  let source = ''
  try {
    if (earlier.length >= MECH_LIMITS.files)
      problems.fatal(FILE_START, `a game has ${MECH_LIMITS.files} mechanics at most; remove some`)
    if (content.length > MECH_LIMITS.bytes)
      problems.fatal(FILE_START, `a mechanic's file has ${MECH_LIMITS.bytes} bytes at most; make it shorter`)
    if (!isWellNamed(name))
      problems.fatal(
        FILE_START,
        `${quote(stem)} cannot name a mechanic; name the file with up to 40 letters and hyphens, and no digits`,
      )
    source = decodeLevel(content, problems)
    const head = readHead(name, source, problems)
    checkNames(head, catalog, earlier)
    return { name, file, source, head, problems: [] }
  } catch (error) {
    if (error instanceof LevelError) return { name, file, source, problems: error.problems }
    throw error
  }
}

/** The base with a game's own mechanics and names for its pieces. A file with errors is left out, as are those that name it. */
export function withMechanics(
  base: Catalog,
  files: readonly MechanicFile[],
  pieces: readonly string[] = [],
): { catalog: Catalog; problems: Problem[] } {
  if (files.length === 0 && pieces.every((name, index) => name === base.pieces[index]))
    return { catalog: base, problems: [] }
  const named = { ...base, base, pieces: base.pieces.map((name, index) => pieces[index] ?? name) }
  const drafts: Draft[] = []
  const earlier: Head[] = []
  // By code unit, which is the same on every system.
  for (const file of files.toSorted((a, b) => (plainName(a.name) < plainName(b.name) ? -1 : 1))) {
    const draft = draftOf(file, named, earlier)
    drafts.push(draft)
    if (draft.head) earlier.push(draft.head)
  }
  for (;;) {
    const heads = drafts.flatMap(({ head }) => head ?? [])
    const isOwnName = (name: string): boolean =>
      !heads.some((head) => head.name === name) && (isBuiltInFile(name) || !isNameTaken(named, name))
    const broken = drafts
      .filter(({ name, head }) => !head && isOwnName(name))
      .map(({ name, file, source }) => ({ name, file, source }))
    const { catalog, refers } = compiled({ ...named, broken }, heads, true)
    const failed = drafts.filter(({ name, head }) => head && !refers.has(name))
    for (const { name } of failed) {
      for (const draft of drafts) {
        const place = failed.includes(draft) ? undefined : refers.get(draft.name)?.get(name)
        if (!place || !draft.head) continue
        const { line, column } = place
        draft.problems = [{ severity: 'error', file: draft.file, line, column, message: brokenFault(name) }]
        draft.head = undefined
        failed.push(draft)
      }
    }
    // The others are read again without them, and would then be warned twice.
    for (const draft of drafts) draft.problems = distinct(draft.head?.problems.all ?? draft.problems)
    for (const draft of failed) draft.head = undefined
    if (failed.length > 0) continue
    const definitions = drafts
      .filter(({ head }) => head)
      .map(({ name, source }) => ({ name, source, refers: [...(refers.get(name)?.keys() ?? [])] }))
    const looks = { ...base.looks, ...Object.fromEntries(heads.map(({ name, look }) => [name, look])) }
    return {
      catalog: freezeCatalog({ ...catalog, looks, definitions }),
      problems: drafts.flatMap(({ problems }) => problems),
    }
  }
}

/** The files that a level needs to be played anywhere. Those that replace a built-in one always count. */
export function definitionsFor({
  catalog,
  mechanics,
}: {
  catalog: Catalog
  mechanics: readonly string[]
}): MechanicSource[] {
  const { definitions, specials } = catalog
  if (definitions.length === 0) return []
  const needed = new Set([...mechanics, ...Object.keys(BUILT_IN_SOURCES)])
  for (const name of needed) {
    for (const special of specials) if (familyOf(special) === name) needed.add(special.name)
    for (const other of definitions.find((definition) => definition.name === name)?.refers ?? []) needed.add(other)
  }
  return definitions.filter(({ name }) => needed.has(name)).map(({ name, source }) => ({ name, source }))
}
