import { around, centerOf, clamp, inset, type Rect, type Size } from '../../../engine/geometry.ts'
import { columns, Cutter, tiles } from '../../../engine/ui/layout.ts'
import type { Grid } from '../../views/grid.ts'

/** What stands round one well. */
export interface Station {
  next: Rect
  /** In versus only. */
  rivalry?: { garbage: Rect; nameplate: Rect }
}

export interface WellLayout {
  stations: Station[]
  /** Alone only. `gauges` has as many as were asked for. */
  panel?: { rect: Rect; title: Rect; gauges: Rect[] }
  buttons: Rect[]
  message: Rect
}

const GAP = 10
const BUTTON = 54
/** The room for the next blocks. Two wells in a narrow window make do with less. */
const NEXT = { width: 72, narrowWidth: 46, height: 420, narrowHeight: 160, narrowRow: 45 }
const PANEL_WIDTH = 274
const GAUGE_HEIGHT = 104
const GARBAGE_HEIGHT = 34
const NAMEPLATE_HEIGHT = 46
const STACKED_NAMEPLATE_HEIGHT = 72
/** Of the window's width. */
const LEAD_SHARE = 0.73
const MESSAGE_WIDTH = 900
/** In cells: the rim on both sides together, and how far into it a block over the well may reach. */
const RIMS = 0.44
const OVERLAP = 0.2

/** A well's grid, and how many rows of a block stand over it as it enters. */
export interface Shaft {
  grid: Grid
  rowsOver: number
}

/** The largest well that fits, with the rows over it, and so much room beside it. */
function measure(room: Size, { grid, rowsOver }: Shaft, beside = NEXT.width + GAP): Size & { cell: number } {
  const { columns, rows, layout } = grid
  const [across, down] = [columns + RIMS, rows + RIMS + (rowsOver - OVERLAP)]
  const cell = Math.min((room.width - beside) / across, room.height / down, layout.largestCell)
  return { cell, width: cell * across + beside, height: cell * down }
}

/** Returns the room for the next blocks. */
function placeWell(area: Rect, shaft: Shaft, nextSide: 'left' | 'right', beside = NEXT.width + GAP): Rect {
  const { grid, rowsOver } = shaft
  const { cell, width, height } = measure(area, shaft, beside)
  const cut = new Cutter(around(centerOf(area), width, height))
  cut.top(cell * (rowsOver - OVERLAP))
  cut[nextSide](beside)
  const well = inset(grid.fit(cut.rest).rect, (-grid.cell * RIMS) / 2)
  const x = nextSide === 'right' ? well.x + well.width + GAP : well.x - beside
  // Beside a shallow well, the next blocks would otherwise hang out of the window.
  const y = Math.max(area.y, Math.min(well.y, area.y + area.height - NEXT.height))
  return { x, y, width: beside - GAP, height: NEXT.height }
}

function narrowed(rect: Rect, width: number): Rect {
  return around(centerOf(rect), Math.min(width, rect.width), rect.height)
}

function panelBeside(frame: Rect, shaft: Shaft, gauges: number, buttons: number): WellLayout {
  const { grid } = shaft
  const { margin, messageHeight } = grid.layout
  const button = grid.touchable(BUTTON)
  const page = new Cutter(frame, 2)
  const message = narrowed(page.bottom(messageHeight), MESSAGE_WIDTH)
  const gauge = Math.min(GAUGE_HEIGHT, (page.rest.height - 122 - button) / gauges - GAP)
  const { width } = measure({ ...page.rest, width: frame.width - PANEL_WIDTH - margin }, shaft)
  const row = new Cutter(narrowed(page.rest, PANEL_WIDTH + margin + width), margin)
  const rect = around(centerOf(row.left(PANEL_WIDTH)), PANEL_WIDTH, 74 + gauges * (gauge + GAP) + button)
  const cut = new Cutter(inset(rect, 14), GAP)
  const title = { ...inset(cut.top(32), -2), y: rect.y - 24, height: 64 }
  return {
    stations: [{ next: placeWell(row.rest, shaft, 'right') }],
    panel: { rect, title, gauges: Array.from({ length: gauges }, () => cut.top(gauge)) },
    buttons: tiles(cut.rest, buttons, button, button, GAP),
    message,
  }
}

function panelAbove(frame: Rect, shaft: Shaft, gauges: number, buttons: number): WellLayout {
  const { grid } = shaft
  const { panelHeight, messageHeight } = grid.layout
  const page = new Cutter(frame, 6)
  page.top(16)
  const rect = page.top(panelHeight - 10)
  const footer = page.bottom(grid.touchable(BUTTON + 14))
  const message = page.bottom(messageHeight)
  const title = around({ x: centerOf(rect).x, y: rect.y + 1 }, 380, 46)
  const row = { ...inset(rect, 14), y: rect.y + 28, height: rect.height - 41 }
  return {
    stations: [{ next: placeWell(page.rest, shaft, 'right') }],
    panel: { rect, title, gauges: columns(row, gauges, GAP) },
    buttons: tiles(footer, buttons, footer.height, footer.height, GAP),
    message,
  }
}

function faceToFace(frame: Rect, shafts: readonly Shaft[], buttons: number): WellLayout {
  const between = frame.width > 900 ? 60 : frame.width > frame.height ? GAP : 1
  const button = shafts[0].grid.touchable(BUTTON)
  const footAndGarbage = GARBAGE_HEIGHT + NAMEPLATE_HEIGHT + button + 12
  // On an upright phone the wells are larger with the next blocks over them.
  const [{ beside, over, width, height }] = [
    { beside: (frame.width < 690 ? NEXT.narrowWidth : NEXT.width) + GAP, over: 0 },
    { beside: 0, over: NEXT.narrowHeight + NEXT.narrowRow * (shafts[0].rowsOver - 1) },
  ]
    .map(({ beside, over }) => {
      const room = { width: (frame.width - between) / 2, height: frame.height - footAndGarbage - over }
      return { beside, over, ...measure(room, shafts[0], beside) }
    })
    .sort((a, b) => b.cell - a.cell)
  const fixed = footAndGarbage + over
  const whole = 2 * width + between
  const page = new Cutter(around(centerOf(frame), clamp(696, whole, frame.width), Math.max(height, 240) + fixed), 4)
  const footer = new Cutter(page.bottom(button), GAP)
  const buttonRow = footer.right(buttons * (button + GAP) - GAP)
  const areas = columns(narrowed(page.rest, whole), 2, between)
  const stations = shafts.map((shaft, player): Station => {
    // In every language the first player is on the left, as their keys are.
    const side = shaft.grid.rightward > 0 ? player : 1 - player
    const cut = new Cutter(areas[side], 4)
    const inner = side === 0 ? 'right' : 'left'
    const nextOver = over > 0 ? new Cutter(inset(cut.top(over - 4), GAP, 0))[inner](NEXT.narrowWidth) : undefined
    const [top, nameplate] = [cut.top(GARBAGE_HEIGHT), cut.bottom(NAMEPLATE_HEIGHT)]
    const nextBeside = placeWell(cut.rest, shaft, inner, beside)
    const next = nextOver ?? nextBeside
    const garbage = { ...top, x: top.x + side * beside, width: width - beside }
    return { next, rivalry: { garbage, nameplate } }
  })
  return { stations, buttons: tiles(buttonRow, buttons, button, button, GAP), message: footer.rest }
}

/** Two equal wells would leave most of an upright phone empty, so the lead's is large, and the rival's small beside it. */
function leadAndRival(frame: Rect, shafts: readonly Shaft[], buttons: number, lead: number): WellLayout {
  const button = shafts[0].grid.touchable(BUTTON)
  const fixed = GARBAGE_HEIGHT + NAMEPLATE_HEIGHT + button + 12
  const room = { width: frame.width * LEAD_SHARE, height: frame.height - fixed }
  const { width, height } = measure(room, shafts[lead], 0)
  const page = new Cutter(around(centerOf(frame), frame.width, Math.max(height, NEXT.height + 200) + fixed), 4)
  const footer = new Cutter(page.bottom(button), GAP)
  const buttonRow = footer.right(buttons * (button + GAP) - GAP)
  const row = new Cutter(page.rest, GAP)
  const [large, small] = [new Cutter(row.left(Math.max(width, room.width * 0.85)), 4), new Cutter(row.rest, 4)]
  const own = { garbage: large.top(GARBAGE_HEIGHT), nameplate: large.bottom(NAMEPLATE_HEIGHT) }
  placeWell(large.rest, shafts[lead], 'right', 0)
  const nameplate = small.bottom(STACKED_NAMEPLATE_HEIGHT)
  const nextHeight = NEXT.narrowHeight + NEXT.narrowRow * (shafts[0].rowsOver - 1) + 50
  const spare = { ...small.rest, height: small.rest.height - nextHeight - GARBAGE_HEIGHT }
  placeWell(small.bottom(measure(spare, shafts[1 - lead], 0).height), shafts[1 - lead], 'left', 0)
  const garbage = small.bottom(GARBAGE_HEIGHT)
  const stations = [
    { next: small.left(NEXT.width), rivalry: own },
    { next: small.right(NEXT.narrowWidth), rivalry: { garbage, nameplate } },
  ]
  return {
    stations: lead === 0 ? stations : stations.reverse(),
    buttons: tiles(buttonRow, buttons, button, button, GAP),
    message: footer.rest,
  }
}

/** Fits each player's grid to the window, and places everything round them. Two people at one screen have no `lead`. */
export function layOutWells(
  bounds: Rect,
  shafts: readonly Shaft[],
  gauges: number,
  buttons: number,
  lead?: number,
): WellLayout {
  const frame = inset(bounds, 12, 8)
  const isTall = bounds.height >= bounds.width * shafts[0].grid.layout.wideRatio
  if (shafts.length > 1 && isTall && lead !== undefined) return leadAndRival(frame, shafts, buttons, lead)
  if (shafts.length > 1) return faceToFace(isTall ? inset(bounds, 1, 8) : frame, shafts, buttons)
  return (isTall ? panelAbove : panelBeside)(frame, shafts[0], gauges, buttons)
}
