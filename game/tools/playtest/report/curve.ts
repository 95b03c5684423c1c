import { markup, type Markup } from '../../../core/markup.ts'
import type { LevelResult } from '../playtest.ts'
import { describeInterval, percent } from '../wording.ts'

const PLOT = { left: 48, top: 12, width: 940, height: 240 }
const MAX_LABELS = 50

const y = (rate: number): number => PLOT.top + PLOT.height * rate
const xOf = (index: number, count: number): number => PLOT.left + (PLOT.width * (index + 0.5)) / count

/** A place for each level, which links to its card. Harder is higher. */
function chart(label: string, under: Markup | string, points: readonly Markup[]): Markup {
  const rules = [0, 0.25, 0.5, 0.75, 1].map(
    (rate) => markup`<path class="rule" d="M${PLOT.left} ${y(rate)}h${PLOT.width}"/>
      <text x="${PLOT.left - 8}" y="${y(rate) + 4}" text-anchor="end">${percent(rate)}</text>`,
  )
  const labelEvery = Math.ceil(points.length / MAX_LABELS)
  const places = points.map(
    (point, index) => markup`<a href="#level-${index + 1}" transform="translate(${xOf(index, points.length)})">${point}
      <text y="${y(1) + 22}" text-anchor="middle">${index % labelEvery ? '' : index + 1}</text></a>`,
  )
  return markup`<svg class="curve" viewBox="0 0 1000 284" role="img" aria-label="${label}">${rules}${under}${places}</svg>`
}

/** The win rate of each level in order, with its confidence interval. A campaign should climb. */
export function difficultyCurve(results: readonly LevelResult[]): Markup {
  const line = results.map(({ statistics }, index) => markup`${xOf(index, results.length)},${y(statistics.winRate)} `)
  const points = results.map(
    ({
      level,
      statistics,
    }) => markup`<title>${level.name}: ${percent(statistics.winRate)} won (${describeInterval(statistics)})</title>
      <path class="interval" d="M0 ${y(statistics.interval[0])}V${y(statistics.interval[1])}"/>
      <circle cy="${y(statistics.winRate)}" r="4.5"/>`,
  )
  return chart('The win rate of each level', markup`<polyline points="${line}"/>`, points)
}

export function skillChart(results: readonly LevelResult[]): Markup {
  const points = results.flatMap(({ level, skill }) => {
    if (!skill) return []
    const [casual, expert] = [skill.casual.winRate, skill.expert.winRate]
    return markup`<title>${level.name}: casual ${percent(casual)}, expert ${percent(expert)}</title>
      <path class="interval" d="M0 ${y(casual)}V${y(expert)}"/>
      <circle class="expert" cy="${y(expert)}" r="5.5"/><circle cy="${y(casual)}" r="4.5"/>`
  })
  return chart('The casual bot and the expert on each level', '', points)
}
