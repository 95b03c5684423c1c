import type { Constants } from '../../core/definition.ts'
import { caption, disc, EMPTY_CELL, figure, square, UNDEALT_COLOR, type Diagram } from '../../core/diagram.ts'
import { markup, type Markup } from '../../core/markup.ts'
import type { Cell } from '../../core/mechanic.ts'
import { blockAt } from '../rules/blocks.ts'
import type { Board } from '../rules/board.ts'
import type { Layer } from '../rules/layer.ts'
import { OBSTACLE } from '../rules/cell.ts'
import type { GridLevel } from '../rules/level.ts'

const SHAPES = [
  'M0-4 1.2-1.4 4-1.1 1.9.8 2.5 3.6 0 2.2-2.5 3.6-1.9.8-4-1.1-1.2-1.4z',
  'M0-3.5 3.7 3H-3.7z',
  disc(3.4),
  'M-1.9-3.2h3.8L3.7 0 1.9 3.2h-3.8L-3.7 0z',
  'M0-4 3.4 0 0 4-3.4 0z',
  'M-3-3h6v6h-6z',
  'M0 3.6C-7-1.5-2-5.5 0-2 2-5.5 7-1.5 0 3.6z',
  'M0-4C6 3 1.5 3.8 0 3.8S-6 3 0-4z',
]
const OWN_COLOR = '#38b2dc'
const ARROWS = { down: '↓', up: '↑', left: '←', right: '→' }

/** The first letters of a name, and the layers if there are several. */
const initials = (name: string, count: number): string => [...name].slice(0, 2).join('') + (count > 1 ? count : '')

/** A blocker over several cells is one plate, drawn from its last cell so that no later cell's floor covers it. */
function drawPlate(board: Board, layer: Layer, cell: Cell, color: string, label: string): Markup[] {
  const { size = { width: 1, height: 1 }, place } = layer.blocker
  if (blockAt(board, layer, cell).at(-1) !== cell) return []
  const [width, height] = [10 * size.width - 0.6, 10 * size.height - 0.6]
  const paint = place === 'solid' ? markup`fill="${color}"` : markup`fill="none" stroke="${color}"`
  const plate = markup`<rect x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" rx="1.4" ${paint}/>`
  return [markup`<g transform="translate(${5 - 5 * size.width} ${5 - 5 * size.height})">${plate}${caption(label)}</g>`]
}

function drawCell({ board, catalog }: GridLevel, cell: Cell, colors: readonly string[]): Markup[] {
  const held = board.layers.filter(({ counts }) => counts[cell])
  const names = [board.specialAt(cell) ?? [], held.map(({ blocker }) => blocker.name)].flat()
  const [under, over]: Markup[][] = [names.length > 0 ? [markup`<title>${names.join(', ')}</title>`] : [], []]
  for (const layer of held) {
    const { name, place, token = '', size, spreads, maxLayers } = layer.blocker
    const count = layer.counts[cell]
    // A designer's blocker has its own colour and its initials, so that it passes for no built-in one.
    const isOwn = catalog.definitions.some((definition) => definition.name === name)
    const color = (usual: string): string => catalog.looks[name]?.color ?? (isOwn ? OWN_COLOR : usual)
    const label = isOwn ? initials(name, count) : count > 1 ? String(count) : ''
    if (place === 'solid' || size)
      over.push(...drawPlate(board, layer, cell, color(spreads ? '#149a66' : '#cc8a44'), label))
    else if (place === 'under') under.push(square(color('#ff5d8f'), Math.min(1, 0.2 + 0.25 * count)))
    else if (place === 'over')
      over.push(markup`<path class="lock" d="M-4-4 4 4M4-4-4 4"/>`, caption(isOwn ? label : ''))
    else if (place === 'piece')
      over.push(figure(disc(4), color('#ff8a1e')), caption(isOwn ? label : token.toUpperCase()))
    else over.push(caption(maxLayers === 1 ? token : isOwn ? token + count : count))
  }
  const kind = board.kindAt(cell) - 1
  const [fill, outline] = SHAPES[kind] ? [colors[kind], SHAPES[kind]] : [UNDEALT_COLOR, disc(1.6)]
  const piece = board.piece[cell] ? [figure(outline, fill)] : []
  if (board.special[cell]) piece.push(caption(board.specials[board.special[cell] - 1].token))
  return [EMPTY_CELL, ...under, ...piece, ...over]
}

function drawFlow({ board, flow, conveyors }: GridLevel): Markup[] {
  const at = (cell: Cell): number[] => [10 * board.columnOf(cell), 10 * board.rowOf(cell)]
  const walls = board.cells.flatMap((cell) =>
    [1, board.shape.stride]
      .filter((step) => board.shape.hasWall(cell, cell + step))
      .map((step) => markup`<path class="wall" d="M${at(cell).join()}m5 5${step === 1 ? 'v' : 'h'}-10"/>`),
  )
  return [
    ...walls,
    ...conveyors.map((belt) => markup`<polyline class="belt" points="${belt.flatMap(at).join()}"/>`),
    ...flow.portals.map(({ from, to }) => markup`<polyline class="portal" points="${[from, to].flatMap(at).join()}"/>`),
  ]
}

export function gridDiagram(level: GridLevel, { colors }: Constants): Diagram {
  const { board, flow } = level
  return {
    title: `Board ${ARROWS[flow.gravity]}`,
    cell(column, row) {
      const cell = board.cellAt(column, row)
      if (board.shape.ground[cell] === OBSTACLE) return [square('#676b88')]
      return board.shape.isFloor(cell) ? drawCell(level, cell, colors.pieces) : []
    },
    isFloor: (column, row) => board.shape.isFloor(board.cellAt(column, row)),
    over: drawFlow(level),
  }
}
