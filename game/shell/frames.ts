import { around, centerOf, inset, type Rect, type Size } from '../../engine/geometry.ts'
import type { ButtonSpec } from '../../engine/ui/kit.ts'
import { columns, Cutter } from '../../engine/ui/layout.ts'
import type { Scroller } from '../../engine/ui/scroller.ts'
import type { Widget } from '../../engine/ui/widget.ts'
import type { Context } from './context.ts'

/** The widgets of a frame, and the room inside it. */
export interface Frame {
  widgets: Widget[]
  body: Rect
}

type RowMaker = (rect: Rect) => Widget | Widget[]

export const GAP = 12
const PADDING = 28
const BANNER_HEIGHT = 68
/** What a dialog is taller than its content. */
const DIALOG_RIM = 2 * PADDING + BANNER_HEIGHT / 2 - 8
/** A body can lose this much of its height. */
const SQUEEZE = 24
const SIDE_BUTTONS = 270
const MESSAGE_WIDTH = 660
const TALLEST_MESSAGE = 400

function dialogBodyWidth({ canvas }: Context, width: number): number {
  return Math.min(width, canvas.bounds.width - 32) - 2 * PADDING
}

/** Only an upright touch screen is. */
export function isNarrow({ canvas }: Context): boolean {
  return canvas.bounds.width < 700
}

/** Makes buttons of equal width, side by side in a row. */
export function buttonRow({ kit }: Context, ...specs: ButtonSpec[]): (row: Rect) => Widget[] {
  return (row) => columns(row, specs.length, GAP).map((rect, index) => kit.button(rect, specs[index]))
}

/** Buttons side by side, or one under another where the screen is narrow. */
export function buttonLines(context: Context, specs: readonly ButtonSpec[]): RowMaker[] {
  if (isNarrow(context) || specs.length === 0) return specs.map((spec) => buttonRow(context, spec))
  return [buttonRow(context, ...specs)]
}

export function buttonHeightOf({ canvas, definition }: Context): number {
  return canvas.touchable(definition.constants.layout.buttonHeight)
}

/** A titled panel in the middle of the window, with rows of buttons under a body of this height or, in a low window, beside it. */
export function dialogFrame(
  context: Context,
  title: string,
  bodyHeight: number,
  buttonRows: ButtonSpec[][],
  width?: number,
): Frame {
  const {
    kit,
    canvas: { bounds },
  } = context
  const buttonHeight = buttonHeightOf(context)
  const heightOf = (rows: number): number => rows * (buttonHeight + GAP)
  const room = bounds.height - DIALOG_RIM - BANNER_HEIGHT / 2 - 8
  const isBeside =
    bodyHeight > 0 && bodyHeight + heightOf(buttonRows.length) > room + SQUEEZE && bounds.width > bounds.height
  const lines = isBeside ? buttonRows.flat().map((button) => [button]) : buttonRows
  const buttonsHeight = heightOf(lines.length)
  const height = Math.min(room, isBeside ? Math.max(bodyHeight, buttonsHeight - GAP) : bodyHeight + buttonsHeight)
  const fullWidth = (width ?? context.definition.constants.layout.dialogWidth) + (isBeside ? SIDE_BUTTONS + GAP : 0)

  const middle = centerOf(bounds)
  const panel = around(
    { x: middle.x, y: middle.y + BANNER_HEIGHT / 4 },
    dialogBodyWidth(context, fullWidth) + 2 * PADDING,
    height + DIALOG_RIM,
  )
  const cut = new Cutter(inset(panel, PADDING), GAP)
  cut.top(BANNER_HEIGHT / 2 - 8 - GAP)
  const area = isBeside
    ? around(centerOf(cut.right(SIDE_BUTTONS)), SIDE_BUTTONS, buttonsHeight - GAP)
    : cut.bottom(Math.min(buttonsHeight, height) - GAP)
  // Where even the buttons alone are too tall, they move closer together.
  const pitch = Math.min(buttonHeight + GAP, (area.height - buttonHeight) / Math.max(1, lines.length - 1))
  const buttons = lines.flatMap((row, index) =>
    buttonRow(context, ...row)({ ...area, y: area.y + index * pitch, height: buttonHeight }),
  )
  const banner = kit.banner(around({ x: middle.x, y: panel.y }, Math.min(440, panel.width - 70), BANNER_HEIGHT), title)
  return { widgets: [kit.panel(panel), banner, ...buttons], body: cut.rest }
}

/** A dialog as tall as its message needs. */
export function messageFrame(context: Context, title: string, message: string, buttonRows: ButtonSpec[][]): Widget[] {
  if (!message) return dialogFrame(context, title, 0, buttonRows, MESSAGE_WIDTH).widgets
  const { height } = context.canvas.measure(
    message,
    context.definition.constants.textSizes.body,
    dialogBodyWidth(context, MESSAGE_WIDTH),
  )
  const bodyHeight = Math.min(height + 32, TALLEST_MESSAGE)
  const { widgets, body } = dialogFrame(context, title, bodyHeight, buttonRows, MESSAGE_WIDTH)
  return [...widgets, context.kit.paragraph({ ...body, height: body.height - GAP }, message)]
}

/** A whole screen: a back button and a title over a panel that fills the window's height. */
export function pageFrame(
  { definition, kit, canvas, navigator }: Context,
  title: string,
  width: number,
  height = Infinity,
): Frame {
  const { bounds } = canvas
  const cut = new Cutter(
    around(centerOf(bounds), Math.min(width, bounds.width - 24), Math.min(height, bounds.height - 28)),
    8,
  )
  const header = cut.top(canvas.touchable(BANNER_HEIGHT))
  const backHeight = canvas.touchable(60)
  const back = kit.button(
    { ...header, y: centerOf(header).y - backHeight / 2, width: canvas.touchable(68), height: backHeight },
    { id: 'back', icon: definition.textures.icons.back, press: () => navigator.pop() },
  )
  const banner = kit.banner(
    around(centerOf(header), Math.min(440, header.width - 2 * back.rect.width - 34), BANNER_HEIGHT),
    title,
  )
  return { widgets: [kit.panel(cut.rest), banner, back], body: inset(cut.rest, 20, 12) }
}

/** Scrolling content with its scroll bar. */
export function scrolling(
  { definition, canvas }: Context,
  scroller: Scroller,
  body: Rect,
  lay: (area: Rect) => Widget[],
): Widget[] {
  const { constants, textures } = definition
  const content = scroller.hold(body, lay)
  const { thumb } = scroller
  if (!thumb) return content
  return [
    ...content,
    {
      rect: thumb,
      draw: () => canvas.frame(textures.pill, inset(thumb, 0, 10), 4, { color: constants.colors.dimText }),
    },
  ]
}

/** A page of scrolling rows, no taller than they need. */
export function listPage(
  context: Context,
  scroller: Scroller,
  title: string,
  row: Size,
  makers: readonly RowMaker[],
  ...lastButtons: ButtonSpec[]
): Widget[] {
  const height = context.canvas.touchable(row.height)
  const [listHeight, buttonHeight] = [makers.length * (height + GAP), buttonHeightOf(context)]
  const buttons = buttonLines(context, lastButtons)
  const contentHeight = listHeight + buttons.length * (buttonHeight + GAP)
  const { widgets, body } = pageFrame(context, title, row.width, 110 + contentHeight)
  const lay = (area: Rect): Widget[] => [
    ...rows(area, height, makers),
    ...rows({ ...area, y: area.y + listHeight }, buttonHeight, buttons),
  ]
  return [...widgets, ...scrolling(context, scroller, body, lay)]
}

/** Rows that scroll only if there is no room for them all. */
export function fittedRows(
  context: Context,
  scroller: Scroller,
  area: Rect,
  height: number,
  makers: readonly RowMaker[],
): Widget[] {
  if (makers.length * (height + GAP) - GAP > area.height + 1)
    return scrolling(context, scroller, inset(area, -8, -12), (inner) => rows(inner, height, makers))
  scroller.viewport = undefined
  return rows(area, height, makers)
}

/** Rows of one height, each made by its own function. */
export function rows(area: Rect, height: number, makers: readonly RowMaker[]): Widget[] {
  return makers.flatMap((make, index) => make({ ...area, y: area.y + index * (height + GAP), height }))
}

/** Steps through a list, going round at its ends. */
export function stepThrough<T>(choices: readonly T[], current: T, step: number): T {
  return choices[(Math.max(0, choices.indexOf(current)) + step + choices.length) % choices.length]
}
