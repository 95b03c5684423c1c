import { UserError } from '../../../errors.ts'
import { blankImage, type Halvings, type Image } from '../../../graphics/image.ts'
import type { Picture } from '../../../graphics/picture.ts'
import type { Content } from '../../../host.ts'
import type { Memo } from '../../../memo.ts'
import { MEGABYTE } from '../../../resources/files.ts'
import { extensionOf } from '../../../resources/paths.ts'
import { giveBack } from '../borrowed.ts'
import { decodeEntry, encodeEntry, entriesOf, type Entry, type Header } from './entries.ts'
import { importAll, importNow, type Outcome } from './importer.ts'
import { decodeOwnPng, isBuiltIn, isOwnPng } from './own-png.ts'
import { jobOf, keyOf, pictureCache as cache, type Job } from './source.ts'

/** The most that one run of the importer is given, since all of it is in memory at once. */
const BATCH = { jobs: 64, bytes: 128 * MEGABYTE }

const REST_MILLISECONDS = 500

/** Why the files that have failed in this run did so, by key and path. */
const faults = new Map<string, string>()

/** The smallest halving is under the bare key, since a reader cannot know its level beforehand. */
function keep({ key, path }: Job, outcome: Outcome): void {
  if (typeof outcome === 'string') return void faults.set(key + path, outcome)
  for (const entry of outcome) cache.write(entry === outcome.at(-1) ? key : `${key}-${entry.level}`, encodeEntry(entry))
}

function missingJob(path: string, content: Content, memo?: Memo): Job | undefined {
  try {
    const key = keyOf(path, content, memo)
    const job = cache.has(key) || faults.has(key + path) ? undefined : jobOf(path, content)
    return job && !isOwnPng(job) ? job : undefined
  } catch {
    // `readPicture` will say what is wrong.
    return undefined
  }
}

/** Imports together those that the cache lacks, which is much quicker than one by one. It skips what is bad. */
export async function preparePictures(paths: readonly string[], content: Content, memo?: Memo): Promise<void> {
  const waiting = paths.filter((path) => !isBuiltIn(path))
  while (waiting.length > 0) {
    const jobs: Job[] = []
    for (let path, bytes = 0; jobs.length < BATCH.jobs && bytes < BATCH.bytes && (path = waiting.shift());) {
      const job = missingJob(path, content, memo)
      if (job) jobs.push(job)
      bytes += job?.bytes.length ?? 0
    }
    if (jobs.length === 0) return
    // Each save of a picture adds to the cache.
    cache.trim()
    for (const [index, outcome] of (await importAll(jobs, content.source)).entries()) keep(jobs[index], outcome)
  }
}

/** The built-in pictures that need the importer are the sample's backdrops. One at a time, while the game goes on. */
export async function importBackdrops(paths: readonly string[], content: Content): Promise<void> {
  for (const path of paths.filter((path) => isBuiltIn(path) && extensionOf(path) !== '.png')) {
    // Unreferenced, so that the rest is dropped once the window has closed.
    await new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS).unref())
    const job = missingJob(path, content)
    const [outcome] = job ? await importAll([{ ...job, level: 0 }], content.source) : []
    if (job && outcome) keep(job, outcome)
  }
}

/** Returns the key that it is now cached under. */
function importOne(path: string, content: Content, level?: number): string {
  const job = jobOf(path, content, level)
  if (!faults.has(job.key + path)) {
    keep(job, isOwnPng(job) ? entriesOf(decodeOwnPng(job), 0) : importNow(job, content.source))
  }
  const fault = faults.get(job.key + path)
  if (fault) throw new UserError(fault)
  return job.key
}

/** From the cache, which it fills if need be. Throws a `UserError` that names the file. */
export function readPicture(path: string, content: Content, memo?: Memo): Picture<Halvings> {
  let key = keyOf(path, content, memo)
  const levels: Record<number, Image[]> = {}
  const readSmallest = (): Header => {
    // Those of ours that need the importer are backdrops, which would else be imported twice.
    const level = isBuiltIn(path) ? 0 : undefined
    const entry = cache.read(key, decodeEntry) ?? cache.read((key = importOne(path, content, level)), decodeEntry)
    if (!entry) throw new UserError(`${path}: the picture was lost from the cache as soon as it was imported`)
    const { frames, ...header } = entry
    levels[header.level] = frames
    return header
  }
  const smallest = memo && cache.has(key) ? memo.recall(key, readSmallest) : readSmallest()
  const read = (level: number): Image[] | undefined => {
    const cached = (): Entry | undefined => cache.read(level < smallest.level ? `${key}-${level}` : key, decodeEntry)
    const imported = (): Entry | undefined => (importOne(path, content, level) === key ? cached() : undefined)
    try {
      return (cached() ?? imported())?.frames
    } catch {
      return undefined
    }
  }
  // This happens in mid-frame, where nothing may throw: if the file has changed meanwhile, a smaller halving will do.
  const framesAt = (level: number): Image[] =>
    (levels[level] ??= read(level) ?? (level < smallest.level ? framesAt(level + 1) : []))
  const lend = <T>(level: number, frame: number, use: (image: Image) => T): T | undefined => {
    const image = level < smallest.level ? cache.borrow(`${key}-${level}`, decodeEntry)?.frames[frame] : undefined
    const result = image && use(image)
    giveBack(image?.data)
    return result
  }
  const { width, height, clips, hasFewColors } = smallest
  const frames = smallest.opaque.map((opaque, frame) => ({
    ...{ width, height, opaque, name: `${key} ${frame}` },
    at: (level: number) => (level > smallest.level ? undefined : (framesAt(level)[frame] ?? blankImage(1, 1))),
    lend: <T>(level: number, use: (image: Image) => T) => lend(level, frame, use),
  }))
  return { frames, clips, hasFewColors }
}
