// The two rows of small buttons beside the board.
import type { Point, Rect } from '../../../engine/geometry.ts'
import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import { stepThrough } from '../../shell/frames.ts'
import { PIECES } from '../../views/editing/brush.ts'
import type { BoardPane } from './board/pane.ts'
import { copy, cut, erase, flip, paste } from './commands/selection.ts'
import { MIRRORS } from './model/paint.ts'
import { drawSubject } from './pictures.ts'
import { toolButton } from './tool-button.ts'
import { TOOLS, type Workbench } from './workbench.ts'

const GAP = 5
/** Between two groups, as a share of a button. */
const GROUP_GAP = 0.3

/** Groups of buttons along a strip, which shrink if they must. */
function rail({ context, home }: Workbench, strip: Rect, groups: ButtonSpec[][]): Widget[] {
  const isUpright = strip.height > strip.width
  const [length, depth] = isUpright ? [strip.height, strip.width] : [strip.width, strip.height]
  const pitch = Math.min(depth + GAP, (length + GAP) / (groups.flat().length + GROUP_GAP * (groups.length - 1)))
  const placed = groups.flatMap((group, index) => group.map((spec) => ({ spec, gaps: index * GROUP_GAP })))
  return placed.map(({ spec, gaps }, index) => {
    const [offset, side] = [(index + gaps) * pitch, pitch - GAP]
    const along = isUpright ? { y: strip.y + offset, height: side } : { x: strip.x + offset, width: side }
    const press: Widget['press'] = (point) => {
      spec.press()
      // The keys go on working on the board, unless they were used to come here and may press again.
      if (point || TOOLS.some((tool) => tool === spec.id)) home.controls.focus('board')
    }
    return { ...toolButton(context, { ...strip, ...along }, spec), press }
  })
}

export function nextMirror(bench: Workbench): void {
  bench.mirror = stepThrough(MIRRORS, bench.mirror, 1)
  bench.say(bench.definition.editor.text.mirrors[bench.mirror])
}

export function toolRail(bench: Workbench, strip: Rect): Widget[] {
  const { icons } = bench.definition.editor
  const { mirror } = bench
  const tools = TOOLS.map((id) => ({ id, icon: icons[id], primary: id === bench.tool, press: () => (bench.tool = id) }))
  return rail(bench, strip, [
    tools,
    [{ id: 'mirror', icon: icons.mirrors[mirror], primary: mirror !== 'none', press: () => nextMirror(bench) }],
  ])
}

function layerButton(bench: Workbench, name: string): ButtonSpec {
  const { context, hidden } = bench
  const { editing, catalog } = bench.draft
  const { icons } = bench.definition.editor
  const isHidden = hidden.includes(name)
  const icon = ({ x, y }: Point, size: number): void => {
    const subject = name === PIECES ? editing.kinds(catalog)[0] : name
    context.canvas.group({ alpha: isHidden ? 0.25 : 1 }, () => drawSubject(context, editing, subject, { x, y }, size))
    const corner = { x: x + size * 0.45, y: y + size * 0.5 }
    if (isHidden) context.canvas.picture(icons.hidden, { x, y }, size)
    else context.canvas.picture(icons.shown, corner, size * 0.6)
  }
  const press = (): void =>
    void (bench.hidden = isHidden ? hidden.filter((other) => other !== name) : [...hidden, name])
  return { id: `layer:${name}`, icon, press }
}

function selectionButtons(bench: Workbench, board: BoardPane): ButtonSpec[] {
  const { editor, textures } = bench.definition
  const { icons } = editor
  const disabled = !bench.selection
  return [
    { id: 'copy', icon: icons.copy, disabled, press: () => copy(bench) },
    { id: 'cut', icon: icons.cut, disabled, press: () => cut(bench) },
    { id: 'paste', icon: icons.paste, disabled: !bench.clip, press: () => paste(bench, board.cursor) },
    { id: 'flip-sides', icon: icons.flips.sides, press: () => flip(bench, 'sides') },
    { id: 'flip-ends', icon: icons.flips.ends, press: () => flip(bench, 'ends') },
    { id: 'erase', icon: textures.icons.remove, disabled, press: () => erase(bench) },
  ]
}

/** The zoom, then the level's layers or, while the tool is Select, what can be done with a selection. */
export function viewRail(bench: Workbench, board: BoardPane, strip: Rect): Widget[] {
  const { icons } = bench.definition.editor
  const { viewport, draft } = bench
  const disabled = !viewport.isZoomed
  const layers = (draft.editing.layers?.(draft) ?? []).map((name) => layerButton(bench, name))
  return rail(bench, strip, [
    [
      {
        id: 'zoom-in',
        icon: icons.zoomIn,
        disabled: !viewport.canZoomIn(board.picture.grid),
        press: () => board.zoom(1),
      },
      { id: 'zoom-out', icon: icons.zoomOut, disabled, press: () => board.zoom(-1) },
      { id: 'fit', icon: icons.fit, disabled, press: () => viewport.reset() },
    ],
    bench.tool === 'select' ? selectionButtons(bench, board) : layers,
  ])
}
