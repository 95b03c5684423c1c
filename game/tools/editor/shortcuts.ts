import type { DeviceEvent } from '../../../engine/input/events.ts'
import { lookUp } from '../../core/words.ts'
import { stepThrough } from '../../shell/frames.ts'
import type { Brush } from '../../views/editing/brush.ts'
import { BLANK, RANDOM } from '../../views/editing/tables.ts'
import type { BoardPane } from './board/pane.ts'
import { openCampaign } from './campaign/open.ts'
import { chooseLevel, newLevel, save, saveAs, stepLevel } from './commands/files.ts'
import { copy, cut, erase, flip, paste, selectAll } from './commands/selection.ts'
import { grown, type Edge } from './model/resize.ts'
import { nextMirror } from './rails.ts'
import { TOOLS, type Workbench } from './workbench.ts'

type KeyEvent = Extract<DeviceEvent, { type: 'key' }>

export function stepBrush(bench: Workbench, step: number): void {
  const { brushes } = bench
  const current = brushes.find(({ id }) => id === bench.brush.id) ?? brushes[0]
  bench.brush = stepThrough(brushes, current, step)
}

/** What a key does with Ctrl or Command held. */
export function commandFor(bench: Workbench, board: BoardPane, { key, shift }: KeyEvent): (() => void) | undefined {
  const { document } = bench
  const grow = (edge: Edge) => () => bench.edit(grown(bench.draft, edge, shift ? -1 : 1))
  const commands = {
    s: () => (shift ? saveAs(bench) : save(bench)),
    o: () => chooseLevel(bench),
    n: () => newLevel(bench, bench.draft.editing),
    z: () => (shift ? document.redo() : document.undo()),
    y: () => document.redo(),
    a: () => selectAll(bench),
    c: () => copy(bench),
    x: () => cut(bench),
    v: () => paste(bench, board.cursor),
    0: () => bench.viewport.reset(),
    ...{ '=': () => board.zoom(1), '+': () => board.zoom(1), '-': () => board.zoom(-1) },
    ...{ left: grow('left'), up: grow('top'), down: grow('bottom'), right: grow('right') },
  }
  return lookUp(commands, key)
}

/** What a key does alone. A digit picks what it stands for in a level file. */
export function shortcutFor(
  bench: Workbench,
  board: BoardPane,
  { key }: KeyEvent,
  test: () => void,
): (() => void) | undefined {
  const { keys } = bench.definition.editor
  const token = lookUp({ 0: BLANK, 9: RANDOM }, key) ?? key
  const isPicked = (brush: Brush): boolean =>
    brush.type === 'token' ? /^\d$/.test(key) && brush.token === token : brush.type === 'eraser' && key === keys.eraser
  const brush = bench.brushes.find(isPicked)
  if (brush) return () => (bench.brush = brush)
  const shortcuts = {
    '+': () => board.zoom(1),
    ...Object.fromEntries(TOOLS.map((tool) => [keys[tool], () => (bench.tool = bench.tool === tool ? 'brush' : tool)])),
    [keys.zoomIn]: () => board.zoom(1),
    [keys.zoomOut]: () => board.zoom(-1),
    [keys.flipSides]: () => flip(bench, 'sides'),
    [keys.flipEnds]: () => flip(bench, 'ends'),
    [keys.erase]: () => erase(bench),
    [keys.previousLevel]: () => stepLevel(bench, -1),
    [keys.nextLevel]: () => stepLevel(bench, 1),
    [keys.campaign]: () => openCampaign(bench),
    [keys.test]: test,
    [keys.mirror]: () => nextMirror(bench),
    [keys.previousBrush]: () => stepBrush(bench, -1),
    [keys.nextBrush]: () => stepBrush(bench, 1),
  }
  return lookUp(shortcuts, key)
}
