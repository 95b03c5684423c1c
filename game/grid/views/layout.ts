import { around, centerOf, clamp, inset, type Rect } from '../../../engine/geometry.ts'
import { columns, Cutter, tiles } from '../../../engine/ui/layout.ts'
import { RIM, type Grid } from '../../views/grid.ts'

export interface SwapLayout {
  panel: Rect
  title: Rect
  counters: Rect
  goals: Rect
  score: Rect
  buttons: Rect[]
  /** For the two buttons of manual mode. */
  stepping: Rect[]
  message: Rect
}

export interface LayoutNeeds {
  buttons: number
  hasGoals: boolean
  /** The moves, the clock, or both. */
  counters: number
  isManual: boolean
}

const GAP = 10
const BUTTON = 58
/** In points. Only a touch screen has so few. */
const LOW = 700
/**
 * Where the board leaves more height than `spare`, as on an upright phone, the panel grows by up to `growth`. Most of
 * what is still left goes `above` it, for the companion, which brings the board nearer the thumb.
 */
const TALL = { spare: 130, growth: 40, above: 0.7 }

function steppingIn(strip: Rect, height: number): Rect[] {
  return columns(around(centerOf(strip), Math.min(strip.width, 560), height), 2, 12)
}

/** Square buttons in as few columns as fit the height of `area`, which they are centred in. */
function buttonColumns(area: Rect, buttons: number, side: number): Rect[] {
  const perRow = Math.round((area.width + GAP) / (side + GAP))
  return tiles(
    around(centerOf(area), area.width, Math.ceil(buttons / perRow) * (side + GAP) - GAP),
    buttons,
    side,
    side,
    GAP,
  )
}

/** In a low window, as on a phone that lies on its side, the buttons stand on the board's right and the steps under the panel. */
function beside(bounds: Rect, grid: Grid, needs: LayoutNeeds): SwapLayout {
  const { margin, panelWidth, messageHeight } = grid.layout
  const [button, buttonHeight] = [BUTTON, grid.layout.buttonHeight].map((side) => grid.touchable(side))
  const isLow = bounds.height < LOW
  const height = bounds.height - 18
  const below = messageHeight + (needs.isManual && !isLow ? buttonHeight + 4 : 0)
  const rightWidth = isLow ? Math.ceil(needs.buttons / Math.floor((height + GAP) / (button + GAP))) * (button + GAP) : 0
  const room = {
    ...inset(bounds, margin, 8),
    width: bounds.width - 3 * margin - panelWidth - rightWidth,
    height: height - below,
  }
  const width = Math.min(room.width, Math.max(grid.fit(room).rect.width + 2 * RIM * grid.cell, 560))
  const whole = new Cutter(around(centerOf(bounds), panelWidth + margin + width + rightWidth, height), margin)
  const side = new Cutter(whole.left(panelWidth))
  const play = new Cutter({ ...whole.rest, width }, 2)
  const message = play.bottom(messageHeight)
  const steps = play.bottom(below - messageHeight)
  const stepping = steppingIn(isLow && needs.isManual ? side.bottom(buttonHeight) : steps, buttonHeight)
  grid.fit(play.rest)

  const buttonRows = isLow ? 0 : Math.ceil(needs.buttons / (button > BUTTON ? 3 : 4))
  const rowWidth = Math.ceil(needs.buttons / buttonRows) * (button + GAP) - GAP
  const panel = around(centerOf(side.rest), panelWidth, 274 + (needs.hasGoals ? 124 : 0) + buttonRows * (button + GAP))
  const cut = new Cutter(inset(panel, 17, 14), 12)
  const title = { ...inset(cut.top(32), -4), y: panel.y - 24, height: 64 }
  const counters = cut.top(106)
  const goals = needs.hasGoals ? cut.top(112) : counters
  const score = cut.top(78)
  const buttons = isLow
    ? buttonColumns(whole.right(rightWidth - GAP), needs.buttons, button)
    : tiles(inset(cut.rest, (cut.rest.width - rowWidth) / 2, 0), needs.buttons, button, button, GAP)
  return { panel, title, counters, goals, score, buttons, stepping, message }
}

/** In a squarish window the buttons stand in a column beside the board, which leaves it more height. */
function hasRoomBeside(room: Rect, grid: Grid, buttons: number): boolean {
  const { width, height } = grid.fit(room).rect
  const button = grid.touchable(BUTTON)
  return width + 2 * RIM * grid.cell + 2 * (button + 2 * GAP) <= room.width && buttons * (button + GAP) <= height
}

function buttonsBeside(grid: Grid, buttons: number): Rect[] {
  const { rect, cell } = grid
  const width = grid.touchable(BUTTON)
  return buttonColumns({ ...rect, x: rect.x + rect.width + RIM * cell + 2 * GAP, width }, buttons, width)
}

function above(bounds: Rect, grid: Grid, needs: LayoutNeeds): SwapLayout {
  const { panelHeight, messageHeight } = grid.layout
  const buttonHeight = grid.touchable(grid.layout.buttonHeight)
  const frame = inset(bounds, 12, 10)
  const button = grid.touchable(Math.min(bounds.height > 900 ? 76 : BUTTON, frame.width / needs.buttons - GAP))
  const buttonRows = Math.ceil(needs.buttons / Math.floor(frame.width / (button + GAP) + 0.01))
  const buttonsHeight = buttonRows * (button + GAP) - GAP
  const rowWidth = Math.ceil(needs.buttons / buttonRows) * (button + GAP) - GAP
  const steppingHeight = needs.isManual ? buttonHeight + 4 : 0
  const fixedWithoutButtons = panelHeight + messageHeight + steppingHeight + 12
  const hasColumn = hasRoomBeside({ ...frame, height: frame.height - fixedWithoutButtons }, grid, needs.buttons)
  const fixed = fixedWithoutButtons + (hasColumn ? 0 : buttonsHeight + 4)
  const boardHeight = grid.fit({ ...frame, height: frame.height - fixed }).rect.height + 2 * RIM * grid.cell
  const spare = frame.height - fixed - boardHeight
  const growth = clamp((spare - TALL.spare) / 2, 0, TALL.growth)
  const height = fixed + boardHeight + Math.min(48, spare) + growth
  const cut = new Cutter({ ...frame, y: frame.y + TALL.above * (frame.height - height), height }, 4)
  const top = cut.top(panelHeight + growth)
  const buttonRow = hasColumn ? undefined : cut.bottom(buttonsHeight)
  const stepping = steppingIn(cut.bottom(steppingHeight), buttonHeight)
  const message = cut.bottom(messageHeight)
  grid.fit(cut.rest)
  const buttons = buttonRow
    ? tiles(inset(buttonRow, (buttonRow.width - rowWidth) / 2, 0), needs.buttons, button, button, GAP)
    : buttonsBeside(grid, needs.buttons)

  const panel = around({ x: centerOf(top).x, y: centerOf(top).y + 11 }, Math.min(top.width, 760), top.height - 22)
  const row = new Cutter({ ...inset(panel, 14), y: panel.y + 28, height: panel.height - 41 }, 12)
  const countersWidth = Math.max(panel.width * (needs.hasGoals ? 0.23 : 0.4), 80 * needs.counters)
  const counters = row.left(countersWidth)
  const goals = needs.hasGoals ? row.left(panel.width * 0.59 - countersWidth) : counters
  const title = around({ x: centerOf(panel).x, y: panel.y + 1 }, 380, 46 + growth / 5)
  return { panel, title, counters, goals, score: inset(row.rest, 0, 4 + growth / 3), buttons, stepping, message }
}

/** Fits the grid to the window, and places everything round it. */
export function layOutSwap(bounds: Rect, grid: Grid, needs: LayoutNeeds): SwapLayout {
  return (bounds.width >= bounds.height * grid.layout.wideRatio ? beside : above)(bounds, grid, needs)
}
