import type { Context } from '../context.ts'
import { openLevel } from './commands/files.ts'
import { broughtLevels } from './commands/new-game.ts'
import { LevelDocument } from './document.ts'
import { EditorScreen } from './editor-screen.ts'

/** Opens the editor over the screen that is showing, on this file or on a new level. */
export function openEditor(context: Context, path = broughtLevels.get(context.folder.root)): void {
  broughtLevels.clear()
  const screen = new EditorScreen(context, LevelDocument.blank('swap'))
  context.game.push(screen)
  if (path !== undefined) openLevel(screen.bench, path)
}
