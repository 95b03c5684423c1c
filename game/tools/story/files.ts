import { messageOf } from '../../../engine/errors.ts'
import type { Files } from '../../../engine/host.ts'
import { findFiles, MEGABYTE } from '../../../engine/resources/files.ts'
import { extensionOf, fileName, withoutExtension } from '../../../engine/resources/paths.ts'
import { storyFolderOf } from '../../content/game-folder.ts'
import { knotName } from '../../content/story/occasions.ts'
import { FILE_START, LevelError, Problems, type Problem } from '../../core/problems.ts'
import { decodeLevel } from '../../core/text/decode.ts'

export const STORY_EXTENSIONS = ['.ink', '.txt']
/** All files together. */
const MAX_STORY_BYTES = MEGABYTE
const KNOT = /^[ \t]*={2,}[ \t]*([\p{L}\p{M}\p{N}_]+)/gmu

export interface StoryFile {
  readonly path: string
  readonly text: string
  readonly isInk: boolean
  /** The scene that the whole file is, if it is named as one and has no knot of that name. */
  readonly scene: string | undefined
  /** The names of its knots, as they are written. */
  readonly knots: readonly string[]
}

export const isSceneName = (name: string): boolean => /^(before|after)_/.test(knotName(name))

/** Numbers before a file's name only put it in order. */
const stemOf = (path: string): string => knotName(withoutExtension(fileName(path))).replace(/^(\d+_)+/, '')

/** Text files with other names are the writer's notes. */
export const isStoryFile = (path: string): boolean => extensionOf(path) === '.ink' || isSceneName(stemOf(path))

/** The files of a game's story, as text. What cannot be read is left out, and noted. */
export function readStoryFiles(files: Files, root: string): { found: StoryFile[]; problems: Problem[] } {
  const folder = storyFolderOf(files, root)
  const [found, problems]: [StoryFile[], Problem[]] = [[], []]
  let bytesLeft = MAX_STORY_BYTES
  for (const path of folder ? findFiles(files, folder, STORY_EXTENSIONS).filter(isStoryFile) : []) {
    const own = new Problems(path)
    try {
      const bytes = files.read(path, MAX_STORY_BYTES)
      if ((bytesLeft -= bytes.length) < 0) own.fatal(FILE_START, 'the files of a story may be 1 MB in all; shorten it')
      found.push(storyFile(path, decodeLevel(bytes, own).normalize()))
    } catch (error) {
      if (!(error instanceof LevelError)) own.error(FILE_START, messageOf(error).replace(`${path}: `, ''))
    }
    problems.push(...own.all)
    if (bytesLeft < 0) break
  }
  return { found, problems }
}

function storyFile(path: string, text: string): StoryFile {
  const [stem, isInk] = [stemOf(path), extensionOf(path) === '.ink']
  const knots = isInk ? [...text.matchAll(KNOT)].map(([, name]) => name) : []
  const isScene = isSceneName(stem) && !knots.some(isSceneName)
  return { path, text, isInk, knots, scene: isScene ? stem : undefined }
}

/** Without compiling them. A knot inside a comment is among these. */
export function scenesIn(found: readonly StoryFile[]): Set<string> {
  return new Set(found.flatMap(({ scene, knots }) => scene ?? knots.filter(isSceneName).map(knotName)))
}
