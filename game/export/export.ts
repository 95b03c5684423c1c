import { chmod, copyFile, mkdir, writeFile } from 'node:fs/promises'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { text } from '../../constants.ts'
import { errorCode, UserError } from '../../engine/errors.ts'
import { mix } from '../../engine/geometry.ts'
import { openGameFolder } from '../content/game-folder.ts'
import { explainFailure } from '../storage/disk.ts'
import { CONTENT_FOLDER, isSample, ownContent } from './content.ts'
import { Destination, type Exported } from './destination.ts'
import { under, type Item } from './item.ts'
import { fileNameOf, layOut, systemOf } from './layout.ts'
import { licenceItems } from './licences.ts'
import { gatherRuntime } from './runtime.ts'
import { refuseBrokenLevels } from './soundness.ts'
import { modeOf, writeZip } from './zip.ts'

export type ExportStep = 'checking' | 'gathering' | 'copying' | 'zipping'

export interface ExportOptions {
  /** The game. By default the one in the current folder, else the sample game. */
  folder?: string
  /** Where the folder and the zip are put. By default `export` in the game's folder. */
  out?: string
  /** From 0, the fastest, to 9, the smallest. */
  compression?: number
  /** `share` is that of the whole export, from 0 to 1. It is called often. */
  onProgress?(share: number, step: ExportStep): void
}

/** The share of the whole that is done when each step starts. */
const STARTS: Record<ExportStep, number> = { checking: 0, gathering: 0.03, copying: 0.12, zipping: 0.25 }
const DEFAULT_COMPRESSION = 6

function outFolder(root: string, out: string | undefined): string {
  // The sample game lives in the engine's own folder, which may be deep in node_modules.
  const folder = resolve(out ?? join(isSample(root) ? '.' : root, 'export'))
  const [top] = relative(root, folder).split(sep)
  if (!CONTENT_FOLDER.test(top)) return folder
  throw new UserError(`${folder}: an export there would become part of the game; choose a folder outside ${top}`)
}

async function writeItem(folder: string, item: Item): Promise<void> {
  const path = join(folder, item.path)
  await mkdir(dirname(path), { recursive: true })
  await ('source' in item ? copyFile(item.source, path) : writeFile(path, item.contents))
  await chmod(path, modeOf(item))
}

/** Writes a folder and a zip that run on systems like this one with nothing installed. A window stays alive meanwhile. */
export async function exportGame(options: ExportOptions): Promise<Exported> {
  const { onProgress = () => {}, compression = DEFAULT_COMPRESSION } = options
  onProgress(STARTS.checking, 'checking')
  const system = systemOf(process.platform)
  const { root, id } = openGameFolder(options.folder)
  const names = { id, title: text.title, fileName: fileNameOf(text.title) }
  const name = `${names.fileName.replaceAll(' ', '-')}-${system.name}-${process.arch}`
  const destination = new Destination(join(outFolder(root, options.out), name), id)

  try {
    const content = await ownContent(root)
    await refuseBrokenLevels(root, content)
    await destination.refuseIfTaken()

    onProgress(STARTS.gathering, 'gathering')
    const runtime = await gatherRuntime()
    const parts = {
      // A game with no id in its constants goes by its folder's name, so that name travels with it.
      game: under(isSample(root) ? id : basename(root), content),
      runtime: runtime.items,
      licences: licenceItems(runtime.credits),
    }
    const items = destination.withReceipt(layOut(names.title, system.launcher(names, process.arch), parts))

    await destination.fill(async (draft) => {
      for (const [index, item] of items.entries()) {
        onProgress(mix(STARTS.copying, STARTS.zipping, index / items.length), 'copying')
        await writeItem(draft.folder, item)
      }
      const onZipped = (share: number): void => onProgress(mix(STARTS.zipping, 1, share), 'zipping')
      await writeZip(draft.zip, draft.folder, items, { top: name, compression, onProgress: onZipped })
    })
  } catch (error) {
    if (!errorCode(error)) throw error
    explainFailure(destination.folder, 'exported', () => {
      throw error
    })
  }
  return { folder: destination.folder, zip: destination.zip }
}
