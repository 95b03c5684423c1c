import { offerToSave, openLevel } from '../commands/files.ts'
import { LevelDocument } from '../document.ts'
import type { Workbench } from '../workbench.ts'
import { CampaignScreen } from './screen.ts'

/** It changes files at once, so the open level is first saved, or else put back as its file has it. */
export function openCampaign(bench: Workbench): void {
  offerToSave(bench, () => {
    const { path, isChanged } = bench.document
    bench.context.readCampaign()
    bench.open(new CampaignScreen(bench))
    if (isChanged) bench.document = LevelDocument.blank(bench)
    if (isChanged && path !== undefined) openLevel(bench, path)
  })
}
