// Reads the pictures, sounds, fonts and shaders that a game uses.
import { join, sep } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { introOf, MUSIC } from '../../../engine/audio/audio.ts'
import type { Size } from '../../../engine/geometry.ts'
import { messageOf, UserError } from '../../../engine/errors.ts'
import { decodeSound } from '../../../engine/hosts/node/audio/decode.ts'
import { statsOf } from '../../../engine/hosts/node/files.ts'
import { preparePictures, readPicture } from '../../../engine/hosts/node/pictures/pictures.ts'
import { PICTURE_EXTENSIONS, SOUND_EXTENSIONS } from '../../../engine/resources/files.ts'
import { fontNames, FONTS } from '../../../engine/resources/fonts.ts'
import { extensionOf, fileName, withoutExtension } from '../../../engine/resources/paths.ts'
import { mechanicPaths } from '../../content/mechanics.ts'
import { familyOf } from '../../core/catalog.ts'
import { FILE_START, quote, type Problem } from '../../core/problems.ts'
import { nearMiss, plainName } from '../../core/text/values.ts'
import type { OpenGame } from '../../shell/shell.ts'
import { lookOf } from '../../views/looks.ts'
import type { Memo } from '../export/web/memo.ts'
import { fontFault } from '../fonts.ts'
import { isMusic, isPicture, type Named } from './chapters.ts'
import { Mentions } from './mentions.ts'
import { castPictures } from '../story/index.ts'
import { checkShaders, type Program } from './shaders.ts'
import { fixedPictures, lookPictures, SHADER_PAIRS, usedEffects, usedSounds } from './used.ts'

interface Kind {
  folder: string
  extensions: readonly string[]
}

const PICTURES: Kind = { folder: 'textures', extensions: PICTURE_EXTENSIONS }
const SOUNDS: Kind = { folder: 'sounds', extensions: SOUND_EXTENSIONS }
const FRAGMENTS: Kind = { folder: 'shaders', extensions: ['.frag'] }
const VERTICES: Kind = { folder: 'shaders', extensions: ['.vert'] }

/** A fault is "path: cause", perhaps with a line and a column. It may be about another file than the one that was read. */
function errorOf(fault: string, path = ''): Problem {
  const start = fault.startsWith(`${path}:`) ? path : ''
  const [, rest = '', line = 1, column = 1, message = fault] =
    /^(.*?)(?::(\d+))?(?::(\d+))?: (?:error: )?([^]*)$/.exec(fault.slice(start.length)) ?? []
  return { severity: 'error', file: start + rest || path, line: Number(line), column: Number(column), message }
}

const sizeOf = ({ width, height }: Size): Size => ({ width, height })

/** What changes whenever these files do. */
function stampsOf(paths: readonly string[]): string[] {
  return paths.map((path) => [path, statsOf(path)?.size, statsOf(path)?.ctimeMs].join())
}

/** Each method gives how many files it read. Built-in files are read only for the sample, whose own they are. */
export class AssetCheck {
  readonly problems: Problem[] = []
  areShadersCompiled = true
  private readonly mentions: Mentions
  private readonly sizes = new Map<string | undefined, Size>()

  constructor(
    private readonly game: OpenGame,
    private readonly memo: Memo,
    /** What its chapters and levels name. */
    private readonly named: readonly Named[],
  ) {
    this.mentions = new Mentions(game.folder)
  }

  async pictures(): Promise<number> {
    const { folders } = this.game.folder
    const looks = [...lookPictures(this.game)]
    const paths = this.ownFiles(PICTURES, [
      ...fixedPictures(this.game),
      ...Object.values(castPictures(this.game)).flat(),
      ...looks.flatMap(([, names]) => names),
      ...this.present(PICTURES, this.named.filter(isPicture)),
    ])
    for (const [look, names] of looks) if (names.length === 0) this.lackPicture(look)
    await preparePictures(paths, folders)
    return this.readEach(paths, (path) => void this.sizes.set(path, sizeOf(readPicture(path, folders).frames[0])))
  }

  /** That of one of the game's own pictures, once they have been read. */
  readonly sizeOf = (name: string): Size | undefined =>
    this.sizes.get(this.game.folder.folders.find(PICTURES.folder, name, PICTURES.extensions))

  sounds(): Promise<number> {
    const tunes = this.present(SOUNDS, this.named.filter(isMusic))
    const intros = tunes
      .map(introOf)
      .filter((name) => this.game.folder.folders.find(SOUNDS.folder, name, SOUNDS.extensions))
    const music = this.ownFiles(SOUNDS, [MUSIC, ...tunes])
    return this.readEach(this.ownFiles(SOUNDS, [...usedSounds(this.game), ...tunes, ...intros]), async (file) => {
      const doubt = await this.memo.of(stampsOf([file]), async () => (await decodeSound(file)).doubt ?? '')
      if (doubt && music.includes(file))
        this.problems.push({ severity: 'warning', file, ...FILE_START, message: doubt })
    })
  }

  fonts(): Promise<number> {
    const { constants } = this.game.definition
    return this.readEach(this.ownFiles(FONTS, fontNames(this.game.folder.folders, constants.font)), async (path) => {
      const fault = await this.memo.of(stampsOf([path]), () => fontFault(path, constants) ?? '')
      if (fault) throw new UserError(fault)
    })
  }

  async shaders(): Promise<number> {
    const { folders } = this.game.folder
    const pairs = SHADER_PAIRS.map((name) => [this.find(VERTICES, name), this.find(FRAGMENTS, name)])
    const programs = [
      ...pairs.flatMap(([vertex, fragment]): Program[] => (vertex && fragment ? [[vertex, fragment]] : [])),
      ...this.ownFiles(FRAGMENTS, usedEffects(this.game.definition)).map((effect): Program => [effect]),
    ].filter((program) => program.some(this.isOwn))
    const { faults, isCompiled } = await this.memo.of(['shaders', ...stampsOf(programs.flat())], () =>
      checkShaders(programs, folders.source),
    )
    this.areShadersCompiled = isCompiled
    this.problems.push(...faults.map((fault) => errorOf(fault)))
    return programs.flat().filter(this.isOwn).length
  }

  private readonly isOwn = (path: string): boolean => {
    const isIn = (root: string): boolean =>
      [PICTURES, SOUNDS, FONTS, FRAGMENTS].some(({ folder }) => path.startsWith(join(root, folder, sep)))
    // The last root is the built-in one.
    return this.game.folder.folders.roots.slice(0, -1).some(isIn)
  }

  private ownFiles(kind: Kind, names: readonly string[]): string[] {
    return [...new Set([...new Set(names)].flatMap((name) => this.find(kind, name) ?? []))].filter(this.isOwn)
  }

  /** The names that have a file. Each other is an error wherever it stands. */
  private present(kind: Kind, named: readonly Named[]): string[] {
    return named.flatMap(({ name, place }) => (this.find(kind, name, () => place) ? name : []))
  }

  /** A name with no file is an error, at the place where it is given. */
  private find(
    { folder, extensions }: Kind,
    name: string,
    placeOf = () => this.mentions.placeOf(name),
  ): string | undefined {
    const { folders } = this.game.folder
    const path = folders.find(folder, name, extensions)
    if (path) return path
    const stem = extensions.includes(extensionOf(name)) ? withoutExtension(name) : name
    const names = folders.names(folder, extensions)
    const meant = names.includes(stem.toLowerCase()) ? stem : nearMiss(stem.toLowerCase(), names)
    const mend = meant ? `did you mean ${quote(meant)}?` : `add one that ends in ${extensions.join(', ')}`
    const message = `there is no such file as ${folder}/${name}; ${mend}`
    this.problems.push({ severity: 'error', ...placeOf(), message })
    return undefined
  }

  /** A mechanic that names no picture gets a stand-in until it has one. */
  private lackPicture(look: string): void {
    const { definition, folder } = this.game
    const { texture } = lookOf(definition, look)
    const { specials, yields, definitions } = definition.catalog
    const owner = yields.includes(look)
      ? definitions.find(({ source }) => plainName(source).includes(look))?.name
      : look
    const file = mechanicPaths(folder.folders.source, folder.root).find(
      (path) => plainName(withoutExtension(fileName(path))) === plainName(owner ?? ''),
    )
    if (texture !== look)
      return void this.find(PICTURES, texture, () =>
        this.mentions.placeOf(texture, file ? { file, ...FILE_START } : undefined),
      )
    if (!file || specials.some((special) => special.name === look && familyOf(special) !== look)) return
    const message = `${quote(look)} has no picture yet, so a stand-in is shown; add textures/${look}.png`
    this.problems.push({ severity: 'warning', file, ...FILE_START, message })
  }

  private async readEach(paths: readonly string[], read: (path: string) => void | Promise<void>): Promise<number> {
    for (const path of paths) {
      // The editor's window goes on drawing meanwhile.
      await setImmediate()
      try {
        await read(path)
      } catch (error) {
        this.problems.push(errorOf(messageOf(error), path))
      }
    }
    return paths.length
  }
}
