import { around, clamp, inset, type Point, type Rect } from '../../../../engine/geometry.ts'
import { Cutter } from '../../../../engine/ui/layout.ts'
import type { Widget } from '../../../../engine/ui/widget.ts'
import type { LevelEntry } from '../../../content/campaign.ts'
import type { ViewContext } from '../../../views/context.ts'
import { shownBots } from '../ratings.ts'
import { readingOf } from '../reading.ts'
import { levelOf } from './cards.ts'
import type { Planner } from './planner.ts'

const TEXT = 14
/** With more levels than this, the chart shows those round the chosen one. */
const MOST_LEVELS = 200

/** The levels that the chart shows. */
export function chartedBy({ outline: { entries }, entry, section }: Planner): readonly LevelEntry[] {
  const middle = entries.indexOf(entry ?? section.entries[0])
  const half = MOST_LEVELS / 2
  const first = clamp((Math.round(middle / half) - 1) * half, 0, Math.max(0, entries.length - MOST_LEVELS))
  return entries.slice(first, first + MOST_LEVELS)
}

/** It breaks off wherever a level has no rate. */
function drawCurve(
  { canvas, definition }: ViewContext,
  points: (Point | undefined)[],
  width: number,
  color: string,
): void {
  points.forEach((to, index) => {
    const from = points[index - 1]
    if (!from || !to) return
    const [x, y] = [to.x - from.x, to.y - from.y]
    const style = { color, rotation: Math.atan2(y, x * canvas.rightward) }
    canvas.stretched(
      definition.editor.icons.stroke,
      { x: from.x + x / 2, y: from.y + y / 2 },
      Math.hypot(x, y),
      2 * width,
      style,
    )
  })
}

function drawChart(planner: Planner, rect: Rect, plot: Rect, entries: readonly LevelEntry[]): void {
  const { bench, chosen } = planner
  const { context } = bench
  const { canvas, kit, definition } = context
  const { constants, editor, textures } = definition
  const { colors } = constants
  const pitch = plot.width / entries.length
  const pointOf = (share: number | undefined, index: number): Point | undefined =>
    share === undefined ? undefined : { x: plot.x + (index + 0.5) * pitch, y: plot.y + (1 - share) * plot.height }
  const band = (first: number, count: number): Rect => ({
    ...inset(rect, 0, 5),
    x: plot.x + first * pitch,
    width: count * pitch,
  })
  const dim = { size: TEXT, color: colors.dimText }

  canvas.frame(textures.inset, rect, 18)
  planner.outline.sections.forEach((section, index) => {
    const shown = section.entries.map((entry) => entries.indexOf(entry)).filter((place) => place >= 0)
    if (shown.length === 0) return
    const area = band(shown[0], shown.length)
    canvas.fill(area, colors.text, section.path === chosen ? 0.16 : index % 2 === 0 ? 0.06 : 0.02)
    if (area.width > 40)
      kit.write(section.name, { ...inset(area, 3, 0), y: area.y + area.height - 17, height: 17 }, dim)
  })
  const place = entries.findIndex(({ path }) => path === chosen)
  if (place >= 0) canvas.fill(band(place, 1), colors.text, 0.2)
  for (const share of [0, 0.5, 1]) {
    const y = plot.y + (1 - share) * plot.height
    canvas.fill({ ...plot, y, height: 1 }, colors.dimText, 0.25)
    canvas.caption(`${100 * share}%`, { x: plot.x - 6, y }, { ...dim, align: 'right' })
  }

  const readings = entries.map((entry) => readingOf(bench, levelOf(entry)))
  const points = readings.map(({ share }, index) => pointOf(share, index))
  drawCurve(
    context,
    readings.map(({ expertShare }, index) => pointOf(expertShare, index)),
    1.5,
    editor.colors.expert,
  )
  drawCurve(context, points, 2.5, colors.text)
  const dot = clamp(pitch, 4, 9)
  points.forEach(
    (point, index) =>
      point && canvas.frame(textures.pill, around(point, dot), dot / 2, { color: readings[index].color }),
  )

  const { bots } = editor.text.meter
  const key = { x: plot.x + plot.width + 8, y: plot.y + 4 }
  canvas.caption(bots.expert, key, { size: TEXT, align: 'left', color: editor.colors.expert })
  canvas.caption(
    bots[shownBots(definition)[0]],
    { ...key, y: key.y + 20 },
    { size: TEXT, align: 'left', color: colors.text },
  )
}

/** Each level's win rate in playing order. A click chooses the level under it. */
export function chart(planner: Planner, rect: Rect, choose: (entry: LevelEntry) => void): Widget {
  const entries = chartedBy(planner)
  const cut = new Cutter(inset(rect, 0, 14))
  cut.left(52)
  cut.right(62)
  cut.bottom(12)
  const plot = cut.rest
  const chooseAt = (index: number): void => {
    if (entries.length > 0) choose(entries[clamp(index, 0, entries.length - 1)])
  }
  const draw: Widget['draw'] = ({ focused }) => {
    drawChart(planner, rect, plot, entries)
    if (focused) planner.bench.context.kit.drawFocus(rect)
  }
  return {
    ...{ id: 'curve', rect, draw },
    drag: ({ x }) => chooseAt(Math.floor(((x - plot.x) / plot.width) * entries.length)),
    adjust: (step) => chooseAt(entries.findIndex(({ path }) => path === planner.chosen) + step),
  }
}
