// What a game's own files say of one another.
import { join } from 'node:path'
import type { Files } from '../../../engine/host.ts'
import { extensionOf, fileName, withoutExtension } from '../../../engine/resources/paths.ts'
import { DEFAULTS } from '../../content/constants/defaults.ts'
import { CONSTANTS_FILE } from '../../content/constants/file.ts'
import { FILE_START, type Place } from '../../core/problems.ts'
import type { GameFolder } from '../../content/game-folder.ts'
import { contentFilesOf } from '../game-files.ts'
import { wordsIn } from './used.ts'

export interface Mention extends Place {
  file: string
}

const MAX_TEXT_BYTES = 8 * 2 ** 20
const SHEETS = ['.lvl', '.mech']
const TEXTS = [...SHEETS, '.frag', '.vert', '.svg', '.json']

const literally = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')

function textOf(files: Files, path: string): string {
  try {
    return new TextDecoder().decode(files.read(path, MAX_TEXT_BYTES)).normalize()
  } catch {
    // What cannot be read is reported where it is used.
    return ''
  }
}

/** Searches the constants, levels, mechanics, shaders, drawings and sheets' data. They are read at the first search. */
export class Mentions {
  private texts: { file: string; text: string }[] | undefined

  constructor(private readonly folder: GameFolder) {}

  /** Where a picture, a sound or the like is named: in quotes, or as the whole value of a key. */
  ofName(name: string): Mention | undefined {
    const inQuotes = new RegExp(`(?<=['"\`])${literally(name)}['"\`]`, 'i')
    const asValue = new RegExp(
      `(?<=^(?!\\W*(name|id|tip|guide|title|help|goals)\\b)[\\w -]+[:=] *)${literally(name)}\\s*$`,
      'im',
    )
    return this.find((file) =>
      SHEETS.includes(extensionOf(file)) ? asValue : fileName(file) === CONSTANTS_FILE ? inQuotes : undefined,
    )
  }

  /** Some games' constants list every usual word, which is no mention. */
  hasName(name: string): boolean {
    return !wordsIn(DEFAULTS).some((word) => word.toLowerCase() === name.toLowerCase()) && !!this.ofName(name)
  }

  /** Whether a drawing links to it, or the like. A sheet's data always names its own picture, which does not count. */
  hasFile(path: string, among = TEXTS.concat('.ts')): boolean {
    const written = fileName(path).normalize()
    const forms = [written, encodeURI(written)].map(literally).join('|')
    const whole = new RegExp(`(?<![\\w.-])(${forms})(?![\\w-]|\\.\\w)`, 'i')
    const isOther = (file: string): boolean => withoutExtension(file) !== withoutExtension(path)
    return !!this.find((file) => (among.includes(extensionOf(file)) && isOther(file) ? whole : undefined))
  }

  placeOf(name: string, otherwise?: Mention): Mention {
    return this.ofName(name) ?? otherwise ?? { file: join(this.folder.root, CONSTANTS_FILE), ...FILE_START }
  }

  private find(patternFor: (file: string) => RegExp | undefined): Mention | undefined {
    const { root, folders } = this.folder
    this.texts ??= [
      join(root, CONSTANTS_FILE),
      ...contentFilesOf(root)
        .map(({ path }) => path)
        .filter((path) => TEXTS.includes(extensionOf(path))),
    ].map((file) => ({ file, text: textOf(folders.source, file) }))
    for (const { file, text } of this.texts) {
      const at = patternFor(file)?.exec(text)?.index
      const lines = at === undefined ? undefined : text.slice(0, at).split('\n')
      if (lines) return { file, line: lines.length, column: lines[lines.length - 1].length + 1 }
    }
    return undefined
  }
}
