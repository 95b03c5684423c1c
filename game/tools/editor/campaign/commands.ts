// What the campaign view does with the chosen level or chapter.
import type { LevelEntry } from '../../../content/campaign.ts'
import { fill } from '../../../core/words.ts'
import { openLevel } from '../commands/files.ts'
import { PromptDialog } from '../dialogs/prompt.ts'
import { addChapters, duplicateChapter, moveChapter, renameChapter } from './chapters.ts'
import { addLevels, duplicateLevel, moveLevel, renameLevel, setAside } from './levels.ts'
import { nameOf, type Section } from './outline.ts'
import type { Planner } from './planner.ts'
import { asValue, withLines } from './rewrite.ts'

/** The chosen chapter. The levels that lie in none can only be changed one by one. */
export function chosenChapter({ outline, chosen }: Planner): Section | undefined {
  return outline.chapters.find(({ path }) => path === chosen)
}

export function openChosen({ bench, entry }: Planner): void {
  if (!entry) return
  bench.context.navigator.popTo(bench.home)
  if (entry.path !== bench.document.path) openLevel(bench, entry.path)
  bench.home.controls.focus('board')
}

/** At a chapter's end, a level goes on into the next. */
function placeBeside({ outline, section }: Planner, entry: LevelEntry, step: -1 | 1): [Section, number] | undefined {
  const index = section.entries.indexOf(entry) + step
  if (index >= 0 && index < section.entries.length) return [section, index]
  const next = outline.sections[outline.sections.indexOf(section) + step] as Section | undefined
  return next && [next, step > 0 ? 0 : next.entries.length]
}

/** What moves the chosen one a place earlier or later, if there is such a place. */
export function shifting(planner: Planner, step: -1 | 1): (() => void) | undefined {
  const { entry, outline } = planner
  const place = entry && placeBeside(planner, entry, step)
  if (place) return () => planner.change(() => moveLevel(outline, entry, ...place))
  const chapter = chosenChapter(planner)
  const index = chapter ? outline.chapters.indexOf(chapter) + step : -1
  if (chapter && outline.chapters[index]) return () => planner.change(() => moveChapter(outline, chapter, index))
  return undefined
}

function askName(planner: Planner, title: string, help: string, value: string, submit: (name: string) => void): void {
  const { bench } = planner
  const objection = (name: string): string | undefined => (asValue(name) ? undefined : help)
  planner.whenAllowed(() => bench.open(new PromptDialog(bench.context, { title, help, value, objection, submit })))
}

export function rename(planner: Planner): void {
  const words = planner.bench.definition.editor.text.campaign
  const { entry, section, outline } = planner
  const ask = (old: string, plan: (name: string) => ReturnType<typeof renameLevel>): void =>
    askName(planner, words.rename, words.renameHelp, old, (name) => name !== old && planner.change(() => plan(name)))
  if (entry) ask(nameOf(entry), (name) => renameLevel(outline, entry, section, name))
  else if (chosenChapter(planner)) ask(section.name, (name) => renameChapter(outline, section, name))
}

export function duplicate(planner: Planner): void {
  const { entry, section } = planner
  if (entry) planner.change((outline) => duplicateLevel(outline, entry, section))
  else if (chosenChapter(planner)) planner.change((outline) => duplicateChapter(outline, section))
}

export function remove(planner: Planner): void {
  const { bench, entry, section } = planner
  const { path } = entry ?? chosenChapter(planner) ?? {}
  const words = fill(bench.definition.editor.text.campaign.removed, { name: entry ? nameOf(entry) : section.name })
  if (path !== undefined)
    planner.change(
      (outline) => setAside(outline, path),
      () => bench.say(words),
    )
}

/** It follows the chosen chapter. */
export function newChapter(planner: Planner): void {
  const words = planner.bench.definition.editor.text.campaign
  const { chapters } = planner.outline
  const index = chapters.indexOf(planner.section) + 1 || chapters.length
  askName(planner, words.newChapter, words.nameHelp, fill(words.chapter, { number: index + 1 }), (name) =>
    planner.change((outline) => addChapters(outline, [{ name, levels: [] }], index)),
  )
}

/** The mode of a section's last level, else the game's first. */
export function modeOf({ bench }: Planner, { entries }: Section): string {
  const level = entries.at(-1)?.load()
  return level && !(level instanceof Error) ? level.mode : bench.definition.constants.menu.modes[0]
}

export function newLevelIn(planner: Planner, section: Section): void {
  const { definition, editings } = planner.bench
  const words = definition.editor.text.campaign
  const { template } = editings[modeOf(planner, section)].start(definition)
  askName(planner, words.newLevel, words.nameHelp, words.newLevel, (name) => {
    const content = withLines(Buffer.from(template), name, { name: asValue(name) })
    planner.change(
      (outline) => addLevels(outline, [{ name, content }], section),
      () => openChosen(planner),
    )
  })
}
