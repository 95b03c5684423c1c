import { markup } from '../../../core/markup.ts'

export const STYLE = markup`
  body { margin: 0 auto; max-width: 1180px; padding: 24px; background: #120b2e; color: #fff6e5;
    font: 15px/1.45 system-ui, sans-serif }
  h1, h2, h3 { margin: 0 0 6px; overflow-wrap: anywhere }
  p { margin: 0 0 6px; color: #cfc0ff; overflow-wrap: anywhere }
  section { background: #221a52; border-radius: 14px; padding: 16px; margin-top: 16px }
  main { display: grid; grid-template-columns: repeat(auto-fill, minmax(310px, 1fr)); gap: 0 16px }
  .pictures { display: flex; gap: 12px; margin: 10px 0 }
  figure { flex: 1; margin: 0; min-width: 0 }
  figcaption { text-align: center; font-size: 12px; color: #cfc0ff }
  table { width: 100%; border-collapse: collapse }
  th { text-align: left; font-weight: normal; color: #cfc0ff }
  td { text-align: right; font-variant-numeric: tabular-nums }
  tr:first-child td { font-weight: bold; color: #ffc94d }
  .curve text { font-size: 12px; fill: #cfc0ff }
  .curve circle { fill: #ffc94d }
  .curve .expert { fill: #221a52; stroke: #8cecf8; stroke-width: 2.5 }
  .curve polyline { fill: none; stroke: #ff5d8f; stroke-width: 2.5; stroke-linejoin: round }
  .rule { stroke: #3b2f7d }
  .interval { stroke: #8568ee; stroke-width: 5; stroke-linecap: round }
  .board { width: 100%; height: 160px }
  .board text { font: bold 5px sans-serif; text-anchor: middle; fill: #fff; stroke: #120b2e; stroke-width: 1.2;
    paint-order: stroke }
  .lock { stroke: #d6def0; stroke-width: 1 }
  .wall { stroke: #fff6e5; stroke-width: 1.4; stroke-linecap: round }
  .belt, .portal { fill: none; stroke: #8cecf8; stroke-width: 1; stroke-dasharray: 3 2 }
  .portal { stroke: #ffb855; stroke-width: .6 }
`
