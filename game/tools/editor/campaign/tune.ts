import { UserError } from '../../../../engine/errors.ts'
import type { LevelEntry } from '../../../content/campaign.ts'
import { fill } from '../../../core/words.ts'
import type { Edits } from '../../../modes/edits.ts'
import { checkOutput } from '../../output.ts'
import { stopsAlong, type Curve } from '../../playtest/curve.ts'
import { editBytes } from '../../playtest/rewrite.ts'
import { tune } from '../../playtest/tune.ts'
import { percent } from '../../playtest/wording.ts'
import { tell } from '../dialogs/choice.ts'
import { CurveDialog } from '../dialogs/curve.ts'
import { JobDialog, type Job } from '../dialogs/job.ts'
import { levelOf } from './cards.ts'
import { nameOf, placeOf, storyOf } from './outline.ts'
import type { Planner } from './planner.ts'
import { bytesOf } from './rewrite.ts'
import type { Step } from './steps.ts'

const MOST_NAMED = 6
/** On a curve, a setting that comes this near is better than none. */
const NEAR = 0.1

/** Each file is read afresh, so that what was saved during a long tuning is kept. */
function writing({ outline }: Planner, found: ReadonlyMap<string, Edits>): Step[] {
  return [...found].map(([path, edits]) => {
    const before = bytesOf(path)
    return { type: 'write', path, before, after: editBytes(before, path, edits, outline.catalog) }
  })
}

/** A level that cannot be tuned keeps its place on the curve, and stays as it is. */
function tuning(planner: Planner, entries: readonly LevelEntry[], curve: Curve): Job {
  const { bench } = planner
  const { editor } = bench.definition
  const words = editor.text.curve
  return async (signal, progress) => {
    for (const { path } of entries) checkOutput({ path, kind: 'level' })
    const series = await bench.bots.series(editor.games.tune, signal)
    const found = new Map<string, Edits>()
    const left: string[] = []
    for (const [index, { winRate }] of stopsAlong(curve, entries.length).entries()) {
      const entry = entries[index]
      const [level, name] = [levelOf(entry), nameOf(entry)]
      progress(index / entries.length, fill(words.working, { name, number: index + 1, count: entries.length }))
      try {
        const result = level && (await tune(level, { ...series, winRate, stopsEarly: true }))
        if (result && (result.isMet || Math.abs(result.check.winRate - result.wanted) <= NEAR))
          found.set(entry.path, result.edits)
        else if (!result) left.push(fill(words.broken, { name }))
        else
          left.push(fill(words.missed, { name, wanted: percent(result.wanted), rate: percent(result.check.winRate) }))
      } catch (error) {
        if (!(error instanceof UserError)) throw error
        left.push(error.message)
      }
    }
    const summary = fill(words.done, { tuned: found.size, count: entries.length })
    const lines = [summary, ...left.slice(0, MOST_NAMED), ...(left.length > MOST_NAMED ? ['…'] : [])]
    const show = (): void =>
      left.length > 0 ? tell(bench.context, editor.text.tune.title, lines.join('\n')) : bench.say(summary)
    return () => planner.change(() => writing(planner, found), show)
  }
}

/** Tunes the chosen chapter, or all that are no side trips, as one step to undo. */
export function askToTune(planner: Planner): void {
  const { bench, section, outline } = planner
  const { editor } = bench.definition
  const words = editor.text.curve
  const { title } = editor.text.tune
  let isWhole = section.entries.length === 0
  const entries = (): readonly LevelEntry[] => (isWhole ? storyOf(outline) : section.entries)
  const dialog = new CurveDialog(bench.context, {
    name: 'tune-curve',
    title,
    help: () => fill(words.tuneHelp, { count: entries().length }),
    count: () => entries().length,
    others: () => (isWhole ? { before: 0, after: 0 } : placeOf(outline, section)),
    options: () => [
      {
        id: 'scope',
        label: words.scope,
        shown: isWhole ? words.wholeGame : section.name || editor.text.campaign.loose,
        adjust: () => (isWhole = !isWhole),
      },
    ],
    submit: (curve) =>
      bench.open(new JobDialog(bench.context, title, editor.text.meter.waiting, tuning(planner, entries(), curve))),
  })
  planner.whenAllowed(() => bench.open(dialog))
}
