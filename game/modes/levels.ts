import { CARRIED_MARK, type RecordedLevel } from '../core/carried.ts'
import { mechanicNames, type Catalog } from '../core/catalog.ts'
import type { Constants } from '../core/definition.ts'
import { readGuide } from '../core/guide.ts'
import type { RuleNumbers } from '../core/limits.ts'
import type { Design, Level, ModeRules } from '../core/mode.ts'
import { FILE_START, InputError, LevelError, Problems, quote } from '../core/problems.ts'
import { RULES_VERSION, Session, type GameRecord } from '../core/session.ts'
import { decodeLevel } from '../core/text/decode.ts'
import { HASH_IS_NO_WALL } from '../core/text/hashes.ts'
import type { Header } from '../core/text/header.ts'
import { readSheet, type Sheet } from '../core/text/sheet.ts'
import { findName, readName, readSwitch, readText } from '../core/text/values.ts'
import { definitionsFor } from '../grid/mech/catalog.ts'
import { blameBroken, brokenMessage } from './broken.ts'
import { carriedCatalog } from './carried.ts'
import { MODES } from './table.ts'

const COMMON_KEYS = ['name', 'id', 'mode', 'size', 'colors', 'tip', 'undo']
/** A title may begin with one of these, as in "Music Box", so they are keys only where they are written as keys. */
const AMBIENT_KEYS = ['backdrop', 'music', 'guide']
export const MODE_NAMES = Object.keys(MODES)
const SHARED_KEYS = [...new Set([...COMMON_KEYS, ...Object.values(MODES).flatMap(({ rules }) => rules.keys)])]
const withOwnKeys = (modes: string[]): string[] => [
  ...new Set([...SHARED_KEYS, ...modes.flatMap((mode) => MODES[mode].rules.ownKeys ?? [])]),
]
export const ALL_KEYS = [...withOwnKeys(MODE_NAMES), ...AMBIENT_KEYS]

export function fileStem(file: string): string {
  return file.replace(/^.*[\\/]/, '').replace(/\.lvl$/i, '')
}

/** `03-the-well` is `the-well`, so that renumbering keeps a level's stars. `03` and `1-2` stay as they are. */
export function withoutLeadingNumber(name: string): string {
  const rest = name.replace(/^\d+[\s._)-]*/, '')
  return /\p{L}/u.test(rest) ? rest : name
}

/** A level's text taken apart, with the keys of every mode, and the own keys of that which it names. */
export function levelSheet(text: string, problems = new Problems('level')): Sheet {
  const named = [...text.normalize('NFKC').matchAll(/mode\W+(\w+)/gi)].flatMap(
    ([, word]) => findName(word, MODE_NAMES) ?? [],
  )
  const ambient = AMBIENT_KEYS.filter((key) =>
    RegExp(`^[ \\t",;|\\ufeff]*${key}[ "]*([:=：]|[,;|\\t]\\S)`, 'im').test(text),
  )
  return readSheet(text, [...withOwnKeys(named), ...ambient], problems, MODE_NAMES)
}

function idIn(header: Header, file: string): string {
  return header.read('id', readText) ?? withoutLeadingNumber(fileStem(file).normalize())
}

/** The id that `readLevel` would give, from a level's `id` lines alone. Throws a `LevelError` if they are broken. */
export function readLevelId(text: string, file: string): string {
  const problems = new Problems(file)
  const id = idIn(levelSheet(decodeLevel(text, problems), problems).header, file)
  problems.stopOnErrors()
  return id
}

/** Reads a level file's content. `file` names it in messages. Throws a `LevelError` that lists all that is wrong. */
export function readLevel(content: Uint8Array | string, file: string, catalog: Catalog): Level {
  const problems = new Problems(file)
  const source = decodeLevel(content, problems)
  const sheet = levelSheet(source, problems)
  const { header } = sheet
  const mode = header.read('mode', (value) => readName(value, MODE_NAMES, 'a mode')) ?? MODE_NAMES[0]
  const { rules } = MODES[mode]
  problems.stopOnErrors()
  if (rules.needsBoard && sheet.grid.length === 0 && !header.find('size')) {
    const { hiddenBoard } = sheet
    if (hiddenBoard) problems.fatal(hiddenBoard, `this level has no board, as ${HASH_IS_NO_WALL}`)
    problems.fatal(FILE_START, 'this level has no board; add rows of cells, or a line such as "size: 8x8"')
  }
  header.allowOnly([...COMMON_KEYS, ...AMBIENT_KEYS, ...rules.keys, ...(rules.ownKeys ?? [])], mode)

  const info = {
    id: idIn(header, file),
    name: header.read('name', readText) ?? fileStem(file).normalize(),
    mode,
    tip: header.read('tip', readText),
    guide: readGuide(header),
    allowsUndo: header.read('undo', readSwitch) ?? false,
    backdrop: header.read('backdrop', readText),
    music: header.read('music', readText),
    source,
  }
  const design = readDesign(rules, sheet, catalog)
  // An object that starts with a spread gets a hidden class of its own, and each level would slow the rules down.
  return { warnings: problems.all, ...info, ...design, definitions: definitionsFor(design) }
}

function readDesign(rules: ModeRules, sheet: Sheet, catalog: Catalog): Design<Level> {
  try {
    const design = rules.read(sheet, catalog)
    // Else a built-in one would quietly stand in for the game's own of that name.
    const replaced = catalog.broken.find(({ name }) => design.mechanics.includes(name))
    if (replaced) sheet.problems.error(FILE_START, brokenMessage(replaced))
    sheet.problems.stopOnErrors()
    return design
  } catch (error) {
    throw error instanceof LevelError ? new LevelError(error.problems.map((one) => blameBroken(one, catalog))) : error
  }
}

/** The level that a record or an offer carries. Of `catalog`, only what came before the game's files counts. */
export function recordedLevel(recorded: RecordedLevel, catalog: Catalog): Level {
  const { id, name, source } = recorded
  return { ...readLevel(source, 'level', carriedCatalog(recorded, catalog)), id, name }
}

/** Its mechanics, as another release is told them. */
export function markedMechanics(level: Level): readonly string[] {
  return needsItsGame(level) ? [...level.mechanics, CARRIED_MARK] : level.mechanics
}

/** Whether it would be misread without what its record carries. */
function needsItsGame({ source, definitions, catalog }: Level): boolean {
  if (definitions.length > 0 || !catalog.base) return definitions.length > 0
  try {
    readLevel(source, 'level', catalog.base)
    return false
  } catch {
    return true
  }
}

/** `numbers` must be those of the level's own mode. */
export function openSession(level: Level, numbers: RuleNumbers, seed: number): Session {
  return new Session(level, numbers, seed, () => MODES[level.mode].rules.start(level, numbers, seed))
}

export function startSession(level: Level, constants: Constants, seed: number): Session {
  return openSession(level, MODES[level.mode].rules.numbersIn(constants), seed)
}

/** The record's game after all its events. Throws an `InputError` if it cannot be played here. */
export function resumeSession(record: GameRecord, catalog: Catalog): Session {
  if (record.rulesVersion > RULES_VERSION) {
    throw new InputError(`it was played under newer rules (version ${record.rulesVersion}); update m3engine`)
  }
  const known = [CARRIED_MARK, ...mechanicNames(carriedCatalog(record.level, catalog))]
  const missing = record.mechanics.find((name) => !known.includes(name))
  if (missing) throw new InputError(`it needs the mechanic ${quote(missing)}, which this game does not have`)
  const session = openSession(recordedLevel(record.level, catalog), record.numbers, record.seed)
  session.replay(record.events)
  return session
}
