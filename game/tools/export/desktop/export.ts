import { DownloadError, NoConnection } from '../../../../engine/hosts/node/download.ts'
import { SCRIPT_FILE } from '../../story/folder.ts'
import { storyOf } from '../../story/index.ts'
import { deliverFolder } from '../deliver.ts'
import { fontItems, withoutFonts } from '../fonts.ts'
import type { Item } from '../item.ts'
import type { Launcher, Names } from '../launchers/launcher.ts'
import { fileNameOf, layOut, systemOf } from '../layout.ts'
import { licenceItems } from '../licences.ts'
import { hasOwnNatives, ownNatives } from '../own-natives.ts'
import { withPicturesImported } from '../pictures.ts'
import { forModesOf } from '../modes.ts'
import { gatherRuntime, type Natives } from '../runtime.ts'
import type { Delivered, Job } from '../target.ts'
import { dressedLauncher } from './dress.ts'
import { refuseForeignNames } from './file-names.ts'
import type { Desktop } from './parts.ts'
import { prebuiltNatives } from './prebuilt.ts'
import { archivesOf, cachedDownloads, listParts, PartsFolder, type Source } from './source.ts'

/** The share of an export's bar that is kept for downloads. */
const FETCHING_SHARE = 0.5

function namesOf({ game: { id, title } }: Job): Names {
  return { id, title, fileName: fileNameOf(title) }
}

async function assemble(job: Job, launcher: Launcher, natives: Natives): Promise<Item[]> {
  const { items: runtime, credits } = await gatherRuntime(natives)
  const missing = credits.filter(({ texts }) => texts.length === 0).map(({ name }) => name)
  if (missing.length > 0) job.warn(`this system has no licence text for ${missing.join(', ')}; see licences/README.txt`)
  const [game, engine] = [
    await withPicturesImported([...withoutFonts(job.game.content), ...(await fontItems(job.game))], job.game),
    await withPicturesImported(withoutFonts(forModesOf(job.game, runtime)), job.game),
  ]
  const story = { path: `${job.game.folder.name}/${SCRIPT_FILE}`, contents: JSON.stringify(storyOf(job.game).script) }
  return layOut(job.game.title, launcher, {
    game: storyOf(job.game).scenes.size > 0 ? [...game, story] : game,
    runtime: engine,
    licences: licenceItems(credits),
  })
}

/** An export for systems like this one, from the Node and the addons that run here. */
export function exportOwnSystem(job: Job): Promise<Delivered> {
  const { name, launcher } = systemOf(process.platform)
  const gather = async (): Promise<Item[]> => assemble(job, launcher(namesOf(job), process.arch), await ownNatives())
  return deliverFolder(job, { suffix: `${name}-${process.arch}` }, gather)
}

/** Whether this computer's own Node and addons can stand in for the makers' parts. */
function isAtHand({ platform, arch }: Desktop): boolean {
  return platform === process.platform && arch === process.arch && hasOwnNatives()
}

/** A parts folder need hold only the other systems' archives. */
function isLeftOut(desktop: Desktop, source: Source): boolean {
  return !archivesOf(desktop).some((part) => source.offers(part)) && isAtHand(desktop)
}

/** Refuses a parts folder that lacks something, before any export is begun. */
export function sourceFor(desktops: readonly Desktop[], parts: string | undefined): Source {
  if (parts === undefined) return cachedDownloads
  const folder = new PartsFolder(parts)
  folder.refuseIfLacking(desktops.filter((desktop) => !isLeftOut(desktop, folder)))
  return folder
}

async function nativesFor(desktop: Desktop, source: Source, job: Job): Promise<Natives> {
  const standIn = (cause: string): Promise<Natives> => {
    job.warn(`${cause}\nThis computer's own Node and addons were used instead, which may not run on older systems.`)
    return ownNatives()
  }
  const list = listParts(archivesOf(desktop))
  if (isLeftOut(desktop, source)) return standIn(`the parts folder has none of these:\n${list}`)
  try {
    return await prebuiltNatives(desktop, source, job)
  } catch (error) {
    if (!(error instanceof DownloadError)) throw error
    if (error instanceof NoConnection && isAtHand(desktop)) return standIn(error.message)
    const advice = 'Try again, or download the parts elsewhere and give their folder to: m3engine export --parts'
    throw new DownloadError(`${error.message}\n${advice}`, error.status)
  }
}

export function exportDesktop(job: Job, desktop: Desktop, source: Source): Promise<Delivered> {
  refuseForeignNames(job.game.content, desktop.platform)
  const gathering = source === cachedDownloads ? FETCHING_SHARE : undefined
  const suffix = `${systemOf(desktop.platform).name}-${desktop.arch}`
  return deliverFolder(job, { suffix, gathering }, async (onProgress) => {
    const launcher = await dressedLauncher(job.game, namesOf(job), desktop)
    const natives = await nativesFor(desktop, source, { ...job, onProgress })
    onProgress(1)
    return assemble(job, launcher, natives)
  })
}
