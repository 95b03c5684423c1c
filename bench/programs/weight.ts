// Times the reading of one kind of a game's files, and weighs what that leaves in memory.
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { Campaign } from '../../game/content/campaign.ts'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { Locks } from '../../game/content/locks.ts'
import { loadCatalog } from '../../game/content/mechanics.ts'
import { MapLayout } from '../../game/shell/journey/map/layout.ts'
import { languageFiles } from '../../game/tools/languages/files.ts'
import { readLanguage } from '../../game/tools/languages/read.ts'
import { report } from '../report.ts'
import { median } from '../sampling.ts'

const MILLISECONDS = 1000
/** Many copies are weighed, since the coming and going of compiled code would outweigh one small game. */
const WEIGHED_KILOBYTES = 10_000
const [kind, folder] = process.argv.slice(2)

function fail(problem: string): never {
  throw new Error(problem)
}

/** Each gives how many files it has read, and what it has made of them. */
const READERS: Record<string, () => Promise<[count: number, made: unknown]>> = {
  async mechanics() {
    const { catalog } = loadCatalog(nodeFiles, folder, defaultDefinition.catalog, [])
    return [catalog.definitions.length, catalog]
  },
  async levels() {
    const campaign = new Campaign(nodeFiles, folder, defaultDefinition.catalog, fail)
    const locks = new Locks(campaign, { resultOf: () => undefined })
    for (const entry of campaign.entries) locks.isOpen(entry)
    const layout = new MapLayout(campaign.chapters, { width: 540, height: 960 }, () => undefined)
    return [layout.stops.length, [layout, locks]]
  },
  async languages() {
    const languages = await Promise.all(languageFiles(folder).map(readLanguage))
    return [languages.length, languages.map(({ translation }) => translation)]
  },
}

function liveKilobytes(): number {
  globalThis.gc?.()
  return process.memoryUsage().heapUsed / 1024
}

const read = READERS[kind]
const [count] = await read()
const times: number[] = []
for (const end = performance.now() + MILLISECONDS; performance.now() < end;) {
  const start = performance.now()
  await read()
  times.push(performance.now() - start)
}
const before = liveKilobytes()
const copies = []
while (liveKilobytes() - before < WEIGHED_KILOBYTES) copies.push(await read())
report('read', { count, milliseconds: median(times), kilobytes: (liveKilobytes() - before) / copies.length })
