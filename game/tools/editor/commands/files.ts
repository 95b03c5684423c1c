import { existsSync } from 'node:fs'
import { basename, sep } from 'node:path'
import { packageRoot } from '../../../../engine/hosts/node/package-root.ts'
import { withoutExtension } from '../../../../engine/resources/paths.ts'
import { fill } from '../../../core/words.ts'
import { fileStem } from '../../../modes/levels.ts'
import { orExplain } from '../../../shell/message.ts'
import type { Editing } from '../../../views/editing.ts'
import { cancelButton, ChoiceDialog, tell } from '../dialogs/choice.ts'
import { ListDialog } from '../dialogs/list.ts'
import { PromptDialog } from '../dialogs/prompt.ts'
import { LevelDocument } from '../document.ts'
import { judge } from '../model/verdict.ts'
import type { Workbench } from '../workbench.ts'
import { newGame } from './new-game.ts'
import { fileNameFor, isLevelName, levelsFolder, pathInside, pathOfLevel } from './paths.ts'

type Then = () => void

function write(bench: Workbench, path: string, then?: Then): void {
  const words = bench.definition.editor.text.files
  bench.document.saveTo(path)
  bench.context.readCampaign()
  bench.context.audio.play('save')
  bench.say(fill(judge(bench.draft).level ? words.saved : words.savedWithErrors, { file: basename(path) }))
  then?.()
}

/** Asks first if that would write over a file that this document did not come from. */
function writeWithCare(bench: Workbench, path: string, then?: Then): void {
  const { editor, text } = bench.definition
  const words = editor.text.files
  const isOwn = path === bench.document.path
  const press = (): void => orExplain(bench.context, text.problem, () => write(bench, path, then))
  orExplain(bench.context, text.problem, () => {
    if (!(isOwn ? bench.document.isStale : existsSync(path))) return press()
    const message = fill(isOwn ? words.changedOutside : words.replace, { file: basename(path) })
    const choices = [[cancelButton(text), { id: 'replace', label: words.overwrite, press }]]
    bench.open(new ChoiceDialog(bench.context, 'replace', words.save, message, choices))
  })
}

/** The sample is m3engine's own. Only in a checkout, where no update replaces it, may it be changed on request. */
export function outsideSample(bench: Workbench, path: string, then: Then): void {
  const { editor, text } = bench.definition
  if (bench.mayEditSample || !pathInside(packageRoot, path)?.startsWith('levels')) return then()
  const words = editor.text.files
  const agree = (): void => {
    bench.mayEditSample = true
    then()
  }
  const isInstalled = packageRoot.split(sep).includes('node_modules')
  const choices = [
    cancelButton(text),
    ...(isInstalled ? [] : [{ id: 'save-here', label: words.saveHere, press: agree }]),
    { id: 'new-game', label: editor.text.newGame.title, primary: true, press: () => newGame(bench, true) },
  ]
  bench.open(new ChoiceDialog(bench.context, 'sample', words.sampleTitle, words.sample, [choices]))
}

export function saveAs(bench: Workbench, then?: Then): void {
  const words = bench.definition.editor.text.files
  const folder = levelsFolder(bench.context.folder.root)
  const { path } = bench.document
  const current = path && pathInside(folder, path)
  const question = {
    title: words.saveAs,
    help: words.saveHelp,
    value: current ? withoutExtension(current) : fileNameFor(bench.draft),
    objection: (name: string) => (isLevelName(name) ? undefined : name ? words.badName : words.saveHelp),
    submit: (name: string) => writeWithCare(bench, pathOfLevel(folder, name), then),
  }
  outsideSample(bench, folder, () => bench.open(new PromptDialog(bench.context, question)))
}

/** `then` follows only once the level is on disk. */
export function save(bench: Workbench, then?: Then): void {
  const { path } = bench.document
  if (path === undefined) saveAs(bench, then)
  else outsideSample(bench, path, () => writeWithCare(bench, path, then))
}

/** Goes on at once if nothing is unsaved, and otherwise asks. */
export function offerToSave(bench: Workbench, then: Then): void {
  if (!bench.document.isChanged) return then()
  const { editor, text } = bench.definition
  const words = editor.text.files
  const discard = (): void => {
    bench.recovery.discard()
    then()
  }
  const choices = [
    cancelButton(text),
    { id: 'discard', label: words.discard, press: discard },
    { id: 'save', label: words.save, primary: true, press: () => save(bench, then) },
  ]
  bench.open(new ChoiceDialog(bench.context, 'unsaved', words.unsavedTitle, words.unsaved, [choices]))
}

export function newLevel(bench: Workbench, editing: Editing): void {
  offerToSave(bench, () => (bench.document = LevelDocument.blank(bench, editing)))
}

function tellOfMending(bench: Workbench): void {
  const { editor } = bench.definition
  const problems = bench.document.mended.join('\n')
  if (problems) tell(bench.context, editor.text.tabs.problems, fill(editor.text.mendedOnOpening, { problems }))
}

export function openLevel(bench: Workbench, path: string): void {
  orExplain(bench.context, bench.definition.editor.text.files.cannotOpen, () => {
    bench.document = LevelDocument.open(bench, path)
    tellOfMending(bench)
  })
}

export function chooseLevel(bench: Workbench): void {
  const { editor, text } = bench.definition
  const folder = levelsFolder(bench.context.folder.root)
  const idOf = (path: string): string => `level:${pathInside(folder, path)}`
  const items = bench.context.readCampaign().chapters.flatMap(({ name, entries }) =>
    entries.map(({ path }) => ({
      id: idOf(path),
      label: fileStem(path),
      detail: name,
      choose: () => offerToSave(bench, () => openLevel(bench, path)),
    })),
  )
  const { open } = editor.text.files
  const { path } = bench.document
  if (items.length === 0) tell(bench.context, open, text.levels.empty)
  else bench.open(new ListDialog(bench.context, open, items, path && idOf(path)))
}

/** The level before or after the open one, in playing order. A level that is not in the game comes after all the others. */
export function neighbor({ context, document }: Workbench, step: -1 | 1): string | undefined {
  const paths = context.campaign.entries.map(({ path }) => path)
  const index = paths.indexOf(document.path ?? '')
  return paths[(index < 0 ? paths.length : index) + step]
}

export function stepLevel(bench: Workbench, step: -1 | 1): void {
  offerToSave(bench, () => {
    bench.context.readCampaign()
    const path = neighbor(bench, step)
    if (path !== undefined) openLevel(bench, path)
  })
}

/** Follows a file that was saved in a text editor meanwhile, unless that would lose work. */
export function reloadIfStale(bench: Workbench): void {
  const { editor } = bench.definition
  const { document } = bench
  orExplain(bench.context, editor.text.files.cannotOpen, () => {
    if (document.path === undefined || document.isChanged || !document.isStale) return
    openLevel(bench, document.path)
    if (bench.document !== document) bench.say(editor.text.files.reloaded)
  })
}
