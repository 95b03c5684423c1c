import type { Level } from '../../../core/mode.ts'
import { fill, lookUp } from '../../../core/words.ts'
import { stepThrough } from '../../../shell/frames.ts'
import { generateLevels } from '../../generate/generate.ts'
import { GRID_MODES } from '../../generate/style.ts'
import type { Curve } from '../../playtest/curve.ts'
import { CurveDialog, type Option } from '../dialogs/curve.ts'
import { JobDialog, type Job } from '../dialogs/job.ts'
import { levelOf } from './cards.ts'
import { addChapters } from './chapters.ts'
import { modeOf } from './commands.ts'
import { addLevels, type NewLevel } from './levels.ts'
import { placeOf, sectionAt, storyOf, type Outline, type Section } from './outline.ts'
import type { Planner } from './planner.ts'
import type { Step } from './steps.ts'

const MOST_LEVELS = 200
const CHAPTER_LENGTH = 10
const PLACES = ['chapters', 'chapter', 'chosen'] as const

interface Order {
  count: number
  /** A mode, or a level to follow. */
  style: string | Level
  place: (typeof PLACES)[number]
  section: Section
}

/** New chapters go before the side trips at the game's end. */
const endOfStory = ({ chapters }: Outline): number => chapters.findLastIndex(({ isOptional }) => !isOptional) + 1

function placing({ bench, outline }: Planner, { place, section }: Order, levels: readonly NewLevel[]): Step[] {
  const chosen = sectionAt(outline, section.path)
  if (place === 'chosen' && chosen) return addLevels(outline, levels, chosen)
  const index = endOfStory(outline)
  const count = place === 'chapters' ? Math.max(1, Math.round(levels.length / CHAPTER_LENGTH)) : 1
  const startOf = (chapter: number): number => Math.round((chapter * levels.length) / count)
  const chapters = Array.from({ length: count }, (_, chapter) => ({
    name: fill(bench.definition.editor.text.campaign.chapter, { number: index + chapter + 1 }),
    levels: levels.slice(startOf(chapter), startOf(chapter + 1)),
  }))
  return addChapters(outline, chapters, index)
}

/** If it is called off or fails, the levels that are done are kept. */
function generating(planner: Planner, order: Order, curve: Curve): Job {
  const { bench, outline } = planner
  const words = bench.definition.editor.text.generate
  const { count, style, place, section } = order
  const levelsOf = (sections: readonly Section[]): Level[] =>
    sections.flatMap(({ entries }) => entries.flatMap((entry) => levelOf(entry) ?? []))
  const earlier = outline.sections.slice(
    0,
    place === 'chosen' ? outline.sections.indexOf(section) + 1 : endOfStory(outline),
  )
  const others = {
    ids: outline.entries.map(({ key }) => key),
    levels: levelsOf(outline.sections),
    earlier: levelsOf(earlier),
  }
  const made: NewLevel[] = []
  const keep = (): void =>
    planner.change(
      () => placing(planner, order, made),
      () => bench.say(fill(words.done, { count: made.length })),
    )
  return async (signal, progress) => {
    const { method, workers } = await bench.bots.series(0, signal)
    const onProgress = (share: number): void => progress(share, fill(words.working, { number: made.length + 1, count }))
    const model = typeof style === 'string' ? { mode: style } : { mode: style.mode, like: [style] }
    const options = {
      method: { ...method, seed: bench.context.newSeed() },
      workers,
      signal,
      count,
      curve,
      onProgress,
      ...model,
    }
    try {
      for await (const { level } of generateLevels(options, others))
        made.push({ name: level.name, content: Buffer.from(level.source) })
    } catch (error) {
      if (made.length > 0) keep()
      throw error
    }
    return keep
  }
}

export function askToGenerate(planner: Planner): void {
  const { bench, section, entry, outline } = planner
  const { editor, text } = bench.definition
  const words = editor.text.generate
  const model = entry && levelOf(entry)
  const styles = [...GRID_MODES, ...(model && GRID_MODES.includes(model.mode) ? [model] : [])]
  const order: Order = {
    ...{ count: CHAPTER_LENGTH, section, place: section.id && section.entries.length === 0 ? 'chosen' : 'chapters' },
    style: GRID_MODES.find((mode) => mode === modeOf(planner, section)) ?? GRID_MODES[0],
  }
  const options = (): Option[] => {
    const { count, style, place } = order
    const kind =
      typeof style === 'string'
        ? (lookUp(text.modeNames, style)?.title ?? style)
        : fill(words.like, { name: style.name })
    const where = fill(words.places[place], { name: section.name || editor.text.campaign.loose })
    return [
      {
        id: 'count',
        label: words.count,
        value: count,
        shown: String(count),
        least: 1,
        most: MOST_LEVELS,
        set: (value) => (order.count = value),
      },
      {
        id: 'style',
        label: words.style,
        shown: kind,
        adjust: (step) => (order.style = stepThrough(styles, style, step)),
      },
      {
        id: 'place',
        label: words.place,
        shown: where,
        adjust: (step) => (order.place = stepThrough(PLACES, place, step)),
      },
    ]
  }
  const dialog = new CurveDialog(bench.context, {
    ...{ name: 'generate', title: words.title, options, help: () => words.help, count: () => order.count },
    others: () => {
      const { before, after } = placeOf(outline, section)
      return order.place === 'chosen'
        ? { before: before + section.entries.length, after }
        : { before: storyOf(outline).length, after: 0 }
    },
    submit: (curve) =>
      bench.open(
        new JobDialog(bench.context, words.title, editor.text.meter.waiting, generating(planner, order, curve)),
      ),
  })
  planner.whenAllowed(() => bench.open(dialog))
}
