import { accessSync, constants as access, existsSync } from 'node:fs'
import { extname, resolve } from 'node:path'
import { UserError } from '../../engine/errors.ts'
import { readLimited } from '../../engine/resources/files.ts'
import { readLevel } from '../rules/level.ts'
import { LevelError } from '../rules/problems.ts'
import { MAX_LEVEL_BYTES } from '../rules/text/decode.ts'
import { explainFailure, writeSafely } from '../storage/disk.ts'
import { fill } from '../words.ts'
import { editor } from '../../constants.ts'
import type { Mode } from './model/draft.ts'
import { History } from './model/history.ts'
import { readDraft } from './model/read.ts'
import { judge } from './model/verdict.ts'
import { writeDraft } from './model/write.ts'

export const EXTENSION = '.lvl'

const bytesOf = (path: string): Buffer => Buffer.from(readLimited(path, MAX_LEVEL_BYTES))

/** Tidying moves lines, so the same error may name another one. */
const gistOf = (message: string): string => message.replace(/line \d+/, '')

function errorsIn(content: Uint8Array): string[] {
  try {
    readLevel(content, '')
    return []
  } catch (error) {
    if (!(error instanceof LevelError)) throw error
    return error.problems.filter(({ severity }) => severity === 'error').map(({ message }) => message)
  }
}

/** A level in the editor, and the file that it belongs to. */
export class LevelDocument extends History {
  /** The file's errors that reading it as a draft has put right, such as a short row. */
  readonly mended: string[]
  private savedText: string

  private constructor(
    template: string,
    public path?: string,
    /** The file as it was last read or written. */
    private onDisk?: Buffer,
  ) {
    super(readDraft(onDisk ?? template, path ?? ''))
    const left = judge(this.draft).findings.map(({ message }) => gistOf(message))
    this.mended = onDisk ? errorsIn(onDisk).filter((message) => !left.includes(gistOf(message))) : []
    this.savedText = this.mended.length > 0 ? '' : this.text
  }

  static blank(mode: Mode): LevelDocument {
    return new LevelDocument(editor.templates[mode])
  }

  /** A file that is not there yet is a new level. Throws for one whose grid cannot be read at all. */
  static open(path: string): LevelDocument {
    if (extname(path).toLowerCase() !== EXTENSION)
      throw new UserError(fill(editor.text.files.notALevel, { file: path }))
    return new LevelDocument(editor.templates.swap, resolve(path), existsSync(path) ? bytesOf(path) : undefined)
  }

  get text(): string {
    return writeDraft(this.draft)
  }

  get isChanged(): boolean {
    return this.text !== this.savedText
  }

  /** Whether saving would write over another program's work. */
  get isStale(): boolean {
    return this.path !== undefined && existsSync(this.path) && !this.onDisk?.equals(bytesOf(this.path))
  }

  saveTo(path: string): void {
    // An atomic write renames, which would replace a read-only file without complaint.
    if (existsSync(path)) explainFailure(path, 'saved', () => accessSync(path, access.W_OK))
    writeSafely(path, this.text)
    this.path = path
    this.savedText = this.text
    this.onDisk = Buffer.from(this.text)
  }
}
