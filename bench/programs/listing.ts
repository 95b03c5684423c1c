// Times the listing of a game's levels, or of its saves.
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { nodeStore } from '../../engine/hosts/node/store.ts'
import { Campaign } from '../../game/content/campaign.ts'
import { Locks } from '../../game/content/locks.ts'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { startSession } from '../../game/modes/levels.ts'
import { Saves } from '../../game/storage/saves.ts'
import { report } from '../report.ts'
import { median } from '../sampling.ts'

const MILLISECONDS = 600
const [what, folder] = process.argv.slice(2)

function fail(problem: string): never {
  throw new Error(problem)
}

/** All that the level list can ask for: every level read, and whether it is open. */
function listLevels(): number {
  const campaign = new Campaign(nodeFiles, folder, defaultDefinition.catalog, fail)
  const locks = new Locks(campaign, { resultOf: () => undefined })
  for (const entry of campaign.entries) locks.isOpen(entry)
  return campaign.entries.filter((entry) => !(entry.load() instanceof Error)).length
}

/** Makes one save of each level, unless an earlier round has. */
function prepareSaves(): () => number {
  const saves = new Saves(nodeStore(folder), folder, () => defaultDefinition, fail)
  for (const entry of new Campaign(nodeFiles, folder, defaultDefinition.catalog, fail).entries.filter(
    ({ key }) => !saves.has(key),
  )) {
    const level = entry.load()
    if (level instanceof Error) throw level
    saves.save(entry.key, startSession(level, defaultDefinition.constants, 1), {
      elapsed: 0,
      manual: false,
      unshownSteps: 0,
    })
  }
  return () => saves.list().filter((save) => !('error' in save)).length
}

const list = what === 'saves' ? prepareSaves() : listLevels
const count = list()
const times: number[] = []
for (const end = performance.now() + MILLISECONDS; performance.now() < end;) {
  const start = performance.now()
  list()
  times.push(performance.now() - start)
}
report('listed', { count, milliseconds: median(times) })
