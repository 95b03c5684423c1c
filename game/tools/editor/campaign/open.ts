import { offerToSave, openLevel } from '../commands/files.ts'
import { LevelDocument } from '../document.ts'
import type { Workbench } from '../workbench.ts'
import { Planner } from './planner.ts'
import { CampaignScreen } from './screen.ts'

/** So that changes to the campaign can still be undone after a look at a level. */
const planners = new WeakMap<Workbench, Planner>()

/** It changes files at once, so the open level is first saved, or else put back as its file has it. */
export function openCampaign(bench: Workbench): void {
  offerToSave(bench, () => {
    const { path, isChanged } = bench.document
    bench.context.readCampaign()
    const planner = planners.get(bench) ?? new Planner(bench)
    planners.set(bench, planner)
    bench.open(new CampaignScreen(bench, planner))
    if (isChanged) bench.document = LevelDocument.blank(bench)
    if (isChanged && path !== undefined) openLevel(bench, path)
  })
}
