// The files in a game's folders that it will not use, each with the likely mend.
import { join, relative, sep } from 'node:path'
import { introOf } from '../../../engine/audio/audio.ts'
import { posesOf } from '../../../engine/graphics/picture.ts'
import { packageRoot } from '../../../engine/hosts/node/package-root.ts'
import { ContentFolders, SHEET_MARK } from '../../../engine/resources/content-folders.ts'
import { sheetDataOf } from '../../../engine/resources/files.ts'
import { extensionOf, fileName, withoutExtension } from '../../../engine/resources/paths.ts'
import { CHAPTER_FILE, isChapterFile } from '../../content/chapter-file.ts'
import { FILE_START, quote, type Problem } from '../../core/problems.ts'
import { plainName } from '../../core/text/values.ts'
import type { OpenGame } from '../../shell/shell.ts'
import { MOODS } from '../../views/faces.ts'
import { lookOf } from '../../views/looks.ts'
import { CONTENT, contentFilesOf, isWorkingFile, type ContentKind } from '../game-files.ts'
import { castPictures } from '../story/index.ts'
import { campaignOf, isMusic, isPicture, namedByChapters, namesOf } from './chapters.ts'
import { meantName } from './meant.ts'
import { Mentions } from './mentions.ts'
import {
  fixedPictures,
  lookNames,
  lookPictures,
  optionalSounds,
  SHADER_PAIRS,
  usedEffects,
  usedSounds,
} from './used.ts'

/** What lies beside a game's files for people to read. */
const PAPER =
  /(^|[^a-z])(read[ _-]?me|licen[cs]es?|copying|copyright|notice|credits|attributions?|authors|ofl|ufl|fontlog|eula|notes?|to-?do|changelog)([^a-z][^/]*)?$|\.(md|pdf|html?|url)$/i

const HOW_TO_SAVE: Record<ContentKind['kind'], string> = {
  level: 'save it as plain text or CSV, with a name that ends in .lvl',
  mechanic: 'save it as plain text, with a name that ends in .mech',
  picture: 'save it as PNG, JPEG, WebP, AVIF, GIF, BMP or SVG',
  sound: 'save it as Ogg Vorbis, Opus, FLAC, WAV or MP3, in a sound editor such as Audacity',
  story: 'save it as plain text, with a name that ends in .ink or .txt',
  font: 'use a TTF, OTF, WOFF or WOFF2 file',
  shader: 'give it a name that ends in .frag',
  translation: 'save it as a gettext file, such as de.po',
}

/** A set of faces is drawn whole, before the story has a line for each. */
function inEveryMood(name: string): string[] {
  const plain = name.replace(new RegExp(`-(${MOODS.join('|')})$`), '')
  return name.startsWith('face-') ? [plain, ...MOODS.map((mood) => `${plain}-${mood}`)] : [name]
}

const unused = (file: string, cause: string): Problem => ({
  severity: 'warning',
  file,
  ...FILE_START,
  message: `this file is not used, because ${cause}`,
})

/** The warning for `well.lvl.txt` and the like, which Notepad and browsers make of `well.lvl`. */
export function doubleEnding(file: string, extensions: readonly string[]): Problem | undefined {
  const meant = fileName(withoutExtension(file))
  if (!extensions.includes(extensionOf(meant)) || extensions.includes(extensionOf(file))) return undefined
  const mend = /\.(txt|csv|tsv)$/i.test(file) ? 'rename it to' : 'save it again as'
  return unused(file, `its name ends in ${extensionOf(file)}, which your system may hide; ${mend} ${quote(meant)}`)
}

/** Quick enough for the window to ask at each change: it decodes nothing, and reads text only if a file is in doubt. */
export function unusedFiles(game: OpenGame): Problem[] {
  const survey = new Survey(game)
  return contentFilesOf(game.folder.root).flatMap((file) => survey.problemOf(file.path, file) ?? [])
}

class Survey {
  private readonly mentions: Mentions
  /** In lower case, for the kinds of file that go by a name. All others are used whatever they are called. */
  private readonly names: Partial<Record<ContentKind['kind'], string[]>>

  constructor(private readonly game: OpenGame) {
    const { definition, folder } = game
    const { textures, catalog } = definition
    const builtIn = new ContentFolders(folder.folders.source, [packageRoot])
    const named = namedByChapters(campaignOf(game))
    const tunes = namesOf(named.filter(isMusic))
    const pictures = [
      ...namesOf(named.filter(isPicture)),
      ...fixedPictures(game),
      ...Object.values(castPictures(game)).flat().flatMap(inEveryMood),
      ...[...lookPictures(game).values()].flat(),
      // Among them are the editor's, and those that have no file yet.
      ...builtIn.names('textures', ['.png']),
      ...lookNames(definition).map((look) => lookOf(definition, look).texture),
      ...catalog.pieces.map((piece) => `piece-${piece}`),
      ...textures.pieces.flatMap(posesOf),
    ]
    const lowered = (names: string[]): string[] =>
      names.map((name) => name.normalize().toLowerCase().replaceAll('\\', '/'))
    this.mentions = new Mentions(folder)
    this.names = {
      picture: lowered(pictures),
      sound: lowered([...usedSounds(game), ...optionalSounds(definition), ...tunes, ...tunes.map(introOf)]),
      shader: lowered([...SHADER_PAIRS, ...usedEffects(definition), ...builtIn.names('shaders', ['.frag'])]),
    }
  }

  problemOf(path: string, content: ContentKind): Problem | undefined {
    const { root, folders } = this.game.folder
    const [top, ...rest] = relative(root, path).split(sep)
    const name = withoutExtension(rest.join('/')).replace(SHEET_MARK, '').normalize()
    // What a new game starts with includes a shader to try.
    if (isWorkingFile(path) || folders.source.kindOf(join(packageRoot, 'templates/game', top, ...rest))) return
    if (content.kind === 'level' && isChapterFile(path)) return undefined
    if (
      content.kind === 'level' &&
      /^chapters?(\.\w+)*$/i.test(fileName(path)) &&
      !content.extensions.includes(extensionOf(path))
    )
      return unused(path, `of its name, whose ending your system may hide; rename it to ${quote(CHAPTER_FILE)}`)
    if (!content.extensions.includes(extensionOf(path))) {
      const problem = this.ofOtherFile(path, content)
      // To be named by the constants or a mechanic does not make it readable.
      return problem && this.mentions.hasFile(path, ['.svg', '.json', '.frag', '.vert']) ? undefined : problem
    }
    const problem = this.ofUsableFile(path, name, content, top)
    return problem && !this.isWanted(path, name) ? problem : this.shadowed(path, name, content)
  }

  /** What a broken mechanic lacks is said of the mechanic. */
  private isWanted(path: string, name: string): boolean {
    const owner = plainName(name).replace(/-\d+$/, '')
    const isForBroken = this.game.definition.catalog.broken.some((mechanic) => mechanic.name === owner)
    return isForBroken || this.mentions.hasName(name.replace(/-intro$/i, '')) || this.mentions.hasFile(path)
  }

  private ofOtherFile(path: string, { kind, folder, extensions }: ContentKind): Problem | undefined {
    const extension = extensionOf(path)
    const home = CONTENT.find((other: ContentKind) => other.extensions.includes(extension) && extension !== '.txt')
    if (kind === 'picture' && extension === '.json') {
      const isSheetData = (picture: string): boolean => sheetDataOf(picture) === path
      if (this.game.folder.folders.files(folder, extensions).some(isSheetData)) return undefined
      return unused(path, "no picture beside it has its name; give a sheet's data the name of its picture")
    }
    const problem = doubleEnding(path, extensions)
    if (problem || PAPER.test(fileName(path))) return problem
    if (home) return unused(path, `a ${home.kind} belongs in the ${home.folder} folder; move it there`)
    const cause = extension ? `a ${kind} cannot be a ${extension} file` : 'its name has no ending'
    return unused(path, `${cause}; ${HOW_TO_SAVE[kind]}`)
  }

  private ofUsableFile(
    path: string,
    name: string,
    { kind, folder, extensions }: ContentKind,
    top: string,
  ): Problem | undefined {
    const { root, folders } = this.game.folder
    const names = this.names[kind]
    if (names === undefined && kind !== 'font') return undefined
    if (!folders.source.kindOf(join(root, folder)))
      return unused(path, `its folder is ${top}; rename that to ${folder}`)
    if (extensionOf(path) === '.vert' && !SHADER_PAIRS.includes(name.toLowerCase())) {
      return unused(path, `an effect is a .frag file alone; only ${SHADER_PAIRS.join(' and ')} have a .vert`)
    }
    if (!names || names.includes(name.toLowerCase())) return undefined
    const meant = meantName(name, names)
    const endings = extensions.includes(extensionOf(name)) && extensionOf(name) + extensionOf(path)
    const cause = endings
      ? `its name ends in ${endings}, of which your system may hide a part`
      : `the game has no ${kind} called ${quote(name)}`
    if (!meant) return unused(path, `${cause}; give it a built-in ${kind}'s name, or name it in constants.ts`)
    const mark = /@\d+x\d+(?=\.)/i.exec(fileName(path))?.[0] ?? ''
    const move = name.includes('/') && !meant.includes('/') ? `, directly in ${folder}` : ''
    return unused(path, `${cause}; rename it to "${meant}${mark}${extensionOf(path)}"${move}`)
  }

  private shadowed(path: string, name: string, { kind, folder, extensions }: ContentKind): Problem | undefined {
    if (!['picture', 'sound', 'font'].includes(kind)) return undefined
    const [best, ...others] = this.game.folder.folders.findAll(folder, name, extensions)
    if (!others.includes(path)) return undefined
    return unused(path, `${quote(fileName(best))} has the same name, and comes first; remove one of the two`)
  }
}
