// The commands that work on the whole game, as it is on disk.
import { spawn } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fill } from '../../../core/words.ts'
import type { ExportOptions } from '../../export/export.ts'
import { isSampleGame } from '../../find-game.ts'
import { checkOutput, writeOutput } from '../../output.ts'
import { playtest } from '../../playtest/playtest.ts'
import { ChoiceDialog, okButton, tell } from '../dialogs/choice.ts'
import { JobDialog, type Job } from '../dialogs/job.ts'
import { ListDialog } from '../dialogs/list.ts'
import type { Workbench } from '../workbench.ts'

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { win32: 'explorer', darwin: 'open' }

/** Opens a file or a folder in the system's own program. */
export function showFile({ context, definition }: Workbench, path: string): void {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [path], { detached: true, stdio: 'ignore' })
    .on('error', () => context.report(fill(definition.editor.text.cannotShow, { path })))
    .unref()
}

/** Says that a job is done, and offers to show what it made. */
function present(bench: Workbench, title: string, message: string, path: string): void {
  const { editor, text } = bench.definition
  const press = (): void => showFile(bench, path)
  const choices = [[{ id: 'show', label: editor.text.show, press }, okButton(text)]]
  bench.open(new ChoiceDialog(bench.context, 'done', title, message, choices))
}

export function writeReport(bench: Workbench): void {
  const { editor } = bench.definition
  const words = editor.text.report
  const { root } = bench.context.folder
  const loaded = bench.context.readCampaign().entries.map((entry) => entry.load())
  const levels = loaded.flatMap((level) => (level instanceof Error ? [] : [level]))
  if (levels.length === 0) return tell(bench.context, words.title, words.empty)
  const job: Job = async (signal, progress) => {
    if (!isSampleGame(root)) checkOutput({ path: join(root, editor.reportFile), kind: 'report' })
    const series = await bench.bots.series(editor.games.report, signal)
    const results = await playtest(levels, {
      ...series,
      heat: true,
      skill: true,
      onProgress: (share) => progress(share),
    })
    const { renderReport } = await import('../../playtest/report/report.ts')
    const path = join(isSampleGame(root) ? mkdtempSync(join(tmpdir(), 'm3engine-')) : root, editor.reportFile)
    writeOutput({ path, kind: 'report' }, renderReport(results, series.method))
    const count = loaded.length - levels.length
    const lines = [fill(words.done, { path }), ...(count > 0 ? [fill(words.skipped, { count })] : [])]
    return () => present(bench, words.title, lines.join('\n'), path)
  }
  bench.open(new JobDialog(bench.context, words.title, fill(words.working, { count: levels.length }), job))
}

/** The editor's own names for what `export` does with each set of options. */
const EXPORTS = {
  web: { targets: ['web'] },
  page: { targets: ['web'], singleFile: true },
  windows: { targets: ['windows'] },
  linux: { targets: ['linux'] },
  macos: { targets: ['macos'] },
  macosIntel: { targets: ['macos-x64'] },
  own: {},
} as const satisfies Record<string, ExportOptions>

export function chooseExport(bench: Workbench): void {
  const words = bench.definition.editor.text.export
  const items = (Object.keys(EXPORTS) as (keyof typeof EXPORTS)[]).map((id) => {
    const { label, detail } = words.targets[id]
    return { id, label, detail, choose: () => writeExport(bench, id) }
  })
  bench.open(new ListDialog(bench.context, words.title, items))
}

function writeExport(bench: Workbench, id: keyof typeof EXPORTS): void {
  const words = bench.definition.editor.text.export
  const job: Job = async (signal, progress) => {
    const { exportGame } = await import('../../export/export.ts')
    const [{ file }] = await exportGame({
      ...EXPORTS[id],
      folder: bench.context.folder.root,
      signal,
      onProgress: (share, step) => progress(share, words.steps[step]),
      onWarning: (message) => bench.context.report(message),
    })
    const lines = [fill(id === 'web' ? words.doneForWeb : words.done, { zip: file })]
    if (id.startsWith('macos')) lines.push(words.untried)
    return () => present(bench, words.title, lines.join('\n'), dirname(file))
  }
  bench.open(new JobDialog(bench.context, words.title, words.steps.checking, job))
}
