import type { Constants } from '../../../core/definition.ts'
import { markup, type Markup } from '../../../core/markup.ts'
import type { Level } from '../../../core/mode.ts'
import { headerOf } from '../../../modes/edits.ts'
import { FRIENDS_NOTE, friendsFigures } from '../friends/figures.ts'
import type { Method } from '../method.ts'
import type { LevelResult } from '../playtest.ts'
import { describeMethod, figuresOf, percent, SKILL_NOTE, skillFigures } from '../wording.ts'
import { difficultyCurve, skillChart } from './curve.ts'
import { gridPicture, heatMap } from './pictures.ts'
import { STYLE } from './style.ts'

function termsOf(level: Level): string {
  const header = headerOf(level)
  return ['goals', 'target', 'moves', 'time']
    .flatMap((key) => (header.find(key) ? [`${key}: ${header.find(key)?.text}`] : []))
    .join(' · ')
}

function card(result: LevelResult, index: number, constants: Constants): Markup {
  const { level, balancing, statistics } = result
  const diagram = balancing.diagram(level, constants)
  const losses = Object.entries(statistics.losses).map(([why, games]) => `${why} ${percent(games / statistics.games)}`)
  const rows = Object.entries({
    ...figuresOf(statistics),
    'Lost by': losses.join(', ') || '-',
    ...(result.skill && skillFigures(result.skill)),
    ...(result.friends && friendsFigures(result.friends)),
  })
  return markup`<section id="level-${index + 1}">
    <h3>${index + 1}. ${level.name}</h3><p>${termsOf(level)}</p>
    <div class="pictures">${gridPicture(level, diagram)}${gridPicture(level, heatMap(result, diagram))}</div>
    <table>${rows.map(([name, value]) => markup`<tr><th>${name}</th><td>${value}</td></tr>`)}</table>
  </section>`
}

function skillSection(results: readonly LevelResult[]): Markup | string {
  if (!results[0].skill) return ''
  return markup`<section><h2>Skill or luck</h2><p>${SKILL_NOTE}</p>
    <p>A dot is the casual bot, and a ring the expert.</p>${skillChart(results)}</section>`
}

/** One HTML page that needs no other file. The results must come from a playtest with `heat` set. */
export function renderReport(results: readonly LevelResult[], method: Method): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Playtest report</title>
<style>${STYLE}</style>
<h1>Playtest report</h1>
${[...describeMethod(results, method), ...(results[0].friends ? [FRIENDS_NOTE] : [])].map((note) => markup`<p>${note}</p>`)}
<section>
  <h2>Difficulty curve</h2><p>The share of games won, level by level. Higher is harder; a bar is the 95% interval.</p>
  ${difficultyCurve(results)}
</section>
${skillSection(results)}
<main>${results.map((result, index) => card(result, index, method.definition.constants))}</main>
</html>
`.text
}
