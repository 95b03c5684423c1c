import { basename } from 'node:path'
import type { Rect } from '../../../engine/geometry.ts'
import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import { fill } from '../../core/words.ts'
import { buttonBar } from './button-bar.ts'
import { openCampaign } from './campaign/open.ts'
import { neighbor, offerToSave, save, stepLevel } from './commands/files.ts'
import { openFileMenu } from './commands/menu.ts'
import type { Workbench } from './workbench.ts'

export function leaveEditor(bench: Workbench): void {
  offerToSave(bench, () => bench.context.navigator.pop())
}

function titleOf({ document, context }: Workbench): string {
  const { editor } = context.definition
  const file = document.path === undefined ? editor.text.untitled : basename(document.path)
  return document.isChanged && document.path !== undefined ? fill(editor.text.changed, { file }) : file
}

export function toolbar(bench: Workbench, rect: Rect, test: () => void): Widget[] {
  const { editor, textures } = bench.definition
  const { document } = bench
  const { icons } = textures
  const left: ButtonSpec[] = [
    { id: 'back', icon: icons.back, press: () => leaveEditor(bench) },
    { id: 'file', icon: editor.icons.file, label: editor.text.file, press: () => openFileMenu(bench) },
    { id: 'save', icon: icons.save, primary: document.isChanged, press: () => save(bench) },
    { id: 'campaign', icon: icons.levels, label: editor.text.campaign.button, press: () => openCampaign(bench) },
    {
      id: 'previous-level',
      icon: editor.icons.earlier,
      disabled: !neighbor(bench, -1),
      press: () => stepLevel(bench, -1),
    },
    { id: 'next-level', icon: editor.icons.later, disabled: !neighbor(bench, 1), press: () => stepLevel(bench, 1) },
  ]
  const right: ButtonSpec[] = [
    { id: 'undo', icon: icons.undo, disabled: !document.canUndo, press: () => document.undo() },
    { id: 'redo', icon: editor.icons.redo, disabled: !document.canRedo, press: () => document.redo() },
    { id: 'test', icon: icons.play, label: editor.text.test, primary: true, press: test },
  ]
  return buttonBar(bench, rect, titleOf(bench), left, right)
}
