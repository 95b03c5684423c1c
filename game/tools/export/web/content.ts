import { relative, sep } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { gzipSync } from 'node:zlib'
import { introOf, MUSIC } from '../../../../engine/audio/audio.ts'
import { messageOf, UserError } from '../../../../engine/errors.ts'
import { mix } from '../../../../engine/geometry.ts'
import { preparePictures, readPicture } from '../../../../engine/hosts/node/pictures/pictures.ts'
import { keyOf } from '../../../../engine/hosts/node/pictures/source.ts'
import {
  BUILT_IN_FOLDER,
  type Download,
  type Inventory,
  type Release,
  type Span,
} from '../../../../engine/hosts/web/content-format.ts'
import { MAX_SHADER_BYTES, PICTURE_FILES, texturesOf } from '../../../../engine/resources/asset-kinds.ts'
import { SOUND_EXTENSIONS } from '../../../../engine/resources/files.ts'
import { Campaign } from '../../../content/campaign.ts'
import { DEFAULTS } from '../../../content/constants/defaults.ts'
import { isTable, type Table } from '../../../content/constants/values.ts'
import { readSourceFile } from '../../../content/level-file.ts'
import { stylingOf } from '../../../views/styling.ts'
import { isMusic, namesOf } from '../../check/chapters.ts'
import { usedShaders, usedSounds } from '../../check/used.ts'
import type { CutFont } from '../fonts.ts'
import type { CheckedGame } from '../game.ts'
import { isAbsentSound } from '../modes.ts'
import { groupSprites, packAtlas } from './atlases.ts'
import { takeFonts } from './fonts.ts'
import type { Memo } from './memo.ts'
import { soundToSend, type SentSound } from './sounds.ts'
import { Sources } from './sources.ts'
import { spriteOf, type Sprite } from './sprites.ts'
import { planStarts } from './starts.ts'
import { FIRST, type UsedPicture } from './used.ts'

export interface Packing {
  game: CheckedGame
  memo: Memo
  /** Puts a file into the export, under this name with a hash added. */
  add(name: string, bytes: Uint8Array): Download
  onProgress(share: number): void
  warn(message: string): void
}

type Named<T> = [path: string, made: T]
type PackedContent = Pick<
  Release,
  'game' | 'firstAtlases' | 'menuAtlases' | 'laterAtlases' | 'sounds' | 'lateFonts' | 'harfBuzz'
>

const SOUNDS = { folder: 'sounds', extensions: SOUND_EXTENSIONS, maxBytes: Infinity }
/** A larger sound, such as music, is a download of its own, and comes last. */
const SHORT_SOUND_BYTES = 100_000
/** The share of the work that is done after each step. */
const DONE = { pictures: 0.3, sounds: 0.55 }

/** Turns all that a game uses into downloads. Refuses it if any of that is missing or broken. */
export async function packContent(packing: Packing): Promise<PackedContent> {
  const { game, add } = packing
  const { root, folder, definition } = game
  const files = folder.folders.source
  const sources = new Sources(folder)
  const campaign = new Campaign(files, root, definition.catalog, packing.warn)

  const fonts = await takeFonts(game, sources, packing.memo)
  const shaders = await takeShaders(game, sources)
  const starts = await planStarts(game, campaign)
  const parts = await takePictures(packing, sources, starts.pictures)
  const sounds = await takeSounds(packing, sources)
  sources.refuseIfBroken()

  const within = (path: string): string =>
    relative(root, path)
      .replaceAll(sep, '/')
      .replace(/^levels/i, 'levels')
  const levelFiles = [...campaign.entries, ...campaign.chapters.flatMap(({ file }) => file ?? [])].map(
    ({ path }): Named<Uint8Array> => [within(path), readSourceFile(files, path)],
  )
  const mechanics = definition.catalog.definitions.map(({ name, source }): Named<Uint8Array> => [
    `mechanics/${name}.mech`,
    Buffer.from(source),
  ])
  const named = ({ path, contents }: CutFont): Named<Uint8Array> => [path, contents]
  const { bytes, spans } = joined([...levelFiles, ...mechanics, ...shaders, ...fonts.early.map(named)])
  const lateFonts = joined(fonts.late.map(named))
  const inventory: Inventory = {
    name: folder.name,
    overrides: differences(DEFAULTS, definition as unknown as Table),
    levels: [],
    files: Object.fromEntries(spans),
    lateFonts: Object.fromEntries(lateFonts.spans),
    needs: fonts.needs,
    pictures: {},
    sounds: {},
  }
  const atlases = await packPictures(packing, [...parts.values()], inventory)
  const atlasesOf = (isWanted: (part: string) => boolean): Download[] =>
    [...parts.keys()].flatMap((part, at) => (part !== FIRST && isWanted(part) ? atlases[at] : []))
  inventory.levels = campaign.entries.map(({ key, path }, at) => ({
    id: key,
    path: within(path),
    atlases: atlasesOf((part) => starts.levels[at].has(part)).map(({ name }) => name),
  }))
  const soundFiles = packSounds(packing, sounds, inventory)
  const whole = gzipSync(Buffer.concat([Buffer.from(`${JSON.stringify(inventory)}\n`), bytes]), { level: 9 })
  return {
    game: add('game.bin', whole),
    firstAtlases: atlases[0],
    menuAtlases: atlasesOf((part) => starts.menu.has(part)),
    laterAtlases: atlasesOf((part) => !starts.menu.has(part)),
    sounds: soundFiles,
    lateFonts: fonts.late.length > 0 ? add('fonts.bin', gzipSync(lateFonts.bytes, { level: 9 })) : undefined,
    harfBuzz: fonts.harfBuzz && add('harfbuzz.bin', fonts.harfBuzz),
  }
}

async function takeShaders({ folder, definition }: CheckedGame, sources: Sources): Promise<Named<Uint8Array>[]> {
  const shaders: Named<Uint8Array>[] = []
  for (const { name, extension } of usedShaders(definition)) {
    const kind = { folder: 'shaders', extensions: [extension], maxBytes: MAX_SHADER_BYTES }
    shaders.push(...(await sources.take(kind, name, (bytes) => bytes)))
    // A phone may refuse what the designer's graphics card took.
    const [, ...replaced] = folder.folders.findAll(kind.folder, name, kind.extensions)
    for (const path of replaced.slice(-1)) {
      shaders.push([`${BUILT_IN_FOLDER}/shaders/${name}${extension}`, folder.folders.source.read(path, kind.maxBytes)])
    }
  }
  return shaders
}

async function takePictures(
  { game, memo, onProgress }: Packing,
  sources: Sources,
  used: readonly UsedPicture[],
): Promise<Map<string, Named<Sprite>[]>> {
  // Else its failure would be put down to each picture in turn.
  await import('sharp').catch((error: unknown) => {
    throw new UserError(`Pictures cannot be packed, because the package sharp does not load.\n${messageOf(error)}`)
  })
  const taken = new Map<string, Named<Sprite>[]>()
  const { folders } = game.folder
  const styling = stylingOf(() => game.definition)
  await preparePictures(
    used.flatMap(({ name }) => folders.find(PICTURE_FILES.folder, name, PICTURE_FILES.extensions) ?? []),
    folders,
  )
  for (const [index, { name, role, part }] of used.entries()) {
    onProgress((DONE.pictures * index) / used.length)
    const sprites = await sources.take(PICTURE_FILES, name, (_, path) => {
      const picture = texturesOf(readPicture(path, folders))
      const isPixelArt = styling.isPixelArt(name, picture)
      return memo.of([`${role} ${isPixelArt}`, path, keyOf(path, folders)], () => spriteOf(picture, role, isPixelArt))
    })
    taken.set(part, [...(taken.get(part) ?? []), ...sprites])
  }
  return taken
}

async function takeSounds({ game, memo, onProgress }: Packing, sources: Sources): Promise<Named<SentSound>[]> {
  const { folders } = game.folder
  const sounds: Named<SentSound>[] = []
  // The intro travels as a part of its music.
  const tunes = [MUSIC, ...namesOf(game.named.filter(isMusic))]
  const effects = usedSounds(game).filter((name) => name !== introOf(MUSIC) && !isAbsentSound(game, name))
  const used = [...new Set([...effects, ...tunes])]
  for (const [index, name] of used.entries()) {
    onProgress(mix(DONE.pictures, DONE.sounds, index / used.length))
    const intro = tunes.includes(name) ? folders.find(SOUNDS.folder, introOf(name), SOUNDS.extensions) : undefined
    const send = (bytes: Uint8Array, path: string): Promise<SentSound> =>
      memo.of(['sound', name, bytes, intro ? folders.source.read(intro, Infinity) : ''], () =>
        soundToSend(bytes, path, tunes.includes(name) ? { intro } : undefined),
      )
    sounds.push(...(await sources.take(SOUNDS, name, send)))
  }
  return sounds
}

/** Gives the atlases of each list of sprites. */
async function packPictures(
  { memo, add, onProgress }: Packing,
  lists: Named<Sprite>[][],
  inventory: Inventory,
): Promise<Download[][]> {
  const paths = lists.flat()
  const groups = lists.map((list) => groupSprites(list.map(([, sprite]) => sprite)))
  let done = 0
  const pack = async (group: Sprite[]): Promise<Download> => {
    const { webp, places } = await packAtlas(group, memo)
    const download = add('pictures.webp', webp)
    for (const [path, sprite] of paths) {
      const frames = places.get(sprite)
      const { clips, hasFewColors } = sprite
      const [{ width, height }] = sprite.frames
      if (frames) inventory.pictures[path] = { atlas: download.name, width, height, frames, clips, hasFewColors }
    }
    onProgress(mix(DONE.sounds, 1, ++done / groups.flat().length))
    return download
  }
  const atlases = await Promise.all(groups.map((list) => Promise.all(list.map(pack))))
  // They end in any order, and the same game must give the same bytes.
  inventory.pictures = Object.fromEntries(paths.map(([path]) => [path, inventory.pictures[path]]))
  return atlases
}

function packSounds({ add }: Packing, sounds: Named<SentSound>[], inventory: Inventory): Download[] {
  const isShort = ([, { bytes }]: Named<SentSound>): boolean => bytes.length <= SHORT_SOUND_BYTES
  return [sounds.filter(isShort), ...sounds.filter((sound) => !isShort(sound)).map((sound) => [sound])].map((group) => {
    const { bytes, spans } = joined(group.map(([path, sound]) => [path, sound.bytes]))
    const download = add('sounds.bin', bytes)
    for (const [index, [path, span]] of spans.entries()) {
      inventory.sounds[path] = { download: download.name, span, loop: group[index][1].loop }
    }
    return download
  })
}

function joined(files: readonly Named<Uint8Array>[]): { bytes: Buffer; spans: Named<Span>[] } {
  let end = 0
  return {
    bytes: Buffer.concat(files.map(([, bytes]) => bytes)),
    spans: files.map(([path, { length }]) => [path, [end, (end += length)]]),
  }
}

/** What must be laid over `usual` to get `own`. Groups that `usual` lacks, such as the catalog, are not data. */
function differences(usual: Table, own: Table, names = Object.keys(usual)): Table {
  const changed = names.filter((name) => !isDeepStrictEqual(usual[name], own[name]))
  return Object.fromEntries(
    changed.map((name) => {
      const [before, value] = [usual[name], own[name]]
      return [name, isTable(before) && isTable(value) ? differences(before, value, Object.keys(value)) : value]
    }),
  )
}
