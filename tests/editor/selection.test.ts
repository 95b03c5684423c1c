import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cellName, parseCellName } from '../../game/core/cell-name.ts'
import { Shape } from '../../game/tools/editor/model/gestures.ts'
import { brushesAt, brushesOf } from '../../game/tools/editor/model/paint.ts'
import { EDGES, grown } from '../../game/tools/editor/model/resize.ts'
import { Selection, wholeOf } from '../../game/tools/editor/model/selection.ts'
import { judge } from '../../game/tools/editor/model/verdict.ts'
import { writeDraft } from '../../game/tools/editor/model/write.ts'
import { areaBetween } from '../../game/views/editing/area.ts'
import { PIECES } from '../../game/views/editing/brush.ts'
import { valueOf } from '../../game/views/editing/draft.ts'
import { catalogOf } from '../mechanics/mech.ts'
import { brush, drag, editings, lines, open } from './drafts.ts'

const blank = open('size: 5x5')
const withBoxes = (...texts) => ({
  ...open(...texts),
  catalog: catalogOf({ box: 'type: blocker\nplace: solid\nsize: 2x2' }),
})
const rows = ({ grid }) => grid.rows.map(({ cells }) => cells.join(' '))
const layer = (draft, name) => rows({ grid: draft.layers.find((other) => other.name === name) })
const keys = (draft) => writeDraft(draft).split('\n\n')[0].trim().split('\n')
const select = (draft, from, to = from) => Selection.of(draft, areaBetween(parseCellName(from), parseCellName(to)))
const paste = (draft, selection, at) => Selection.pasted(draft, selection.clip, parseCellName(at))

function shaped(draft, id, name, from, to, mirror = 'none' as const) {
  const shape = new Shape(draft, brush(draft, id), mirror, parseCellName(from), name)
  // Where the drag has been makes no difference.
  for (const cell of ['e5', to]) shape.extendTo(parseCellName(cell))
  return shape.result
}

test('lines, rectangles and frames are drawn between two cells', () => {
  expect(rows(shaped(blank, 'gap', 'line', 'd4', 'b2')).slice(1, 4)).toEqual(['? . ? ? ?', '? ? . ? ?', '? ? ? . ?'])
  expect(rows(shaped(blank, 'star', 'rectangle', 'c2', 'b1')).slice(0, 3)).toEqual([
    '? 1 1 ? ?',
    '? 1 1 ? ?',
    '? ? ? ? ?',
  ])
  expect(rows(shaped(blank, 'star', 'frame', 'a1', 'd3')).slice(0, 3)).toEqual(['1 1 1 1 ?', '1 ? ? 1 ?', '1 1 1 1 ?'])
  expect(valueOf(shaped(blank, 'conveyor', 'frame', 'b2', 'd4'), 'conveyors')).toBe('b2>d2>d4>b4>b3')
})

test('moved cells take their layers along, and give back what they pass over', () => {
  const draft = open('1 2 ? ?', '? ? 3 ?', '? ? ? X', '[jelly]', '2 . . .', '. . . .', '. . . .')
  const over = select(draft, 'a1', 'b1').movedBy(1, 1)
  expect(rows(over.result)).toEqual(['? ? ? ?', '? 1 2 ?', '? ? ? x'])
  const past = over.movedBy(-2, 0).movedBy(1, 1)
  expect(rows(past.result)).toEqual(['? ? ? ?', '? ? 3 ?', '1 2 ? x'])
  expect(layer(past.result, 'jelly')).toEqual(['. . . .', '. . . .', '2 . . .'])
  expect(past.movedBy(0, -2).result).toBe(draft)
  expect(past.movedBy(9, 9).clip.area).toEqual({ column: 3, row: 2, width: 1, height: 1 })
})

test('walls, belts, portals, dispensers and exits move and flip with their cells', () => {
  const draft = open('size: 5x5', 'walls: b1|c1', 'conveyors: a2>e2', 'portals: a1>e4', 'spawns: b1 star', 'exits: a5')
  expect(keys(select(draft, 'a1', 'b2').movedBy(1, 2).result)).toEqual([
    ...['size: 5x5', 'walls: c3|d3', 'conveyors: c2>e2, b4>c4', 'portals: b3>e4', 'spawns: c3 star', 'exits: a5'],
  ])
  expect(keys(select(draft, 'a1', 'e5').flipped('sides').result)).toEqual([
    ...['size: 5x5', 'walls: d1|c1', 'conveyors: e2>a2', 'portals: e1>a4', 'spawns: d1 star', 'exits: e5'],
  ])
})

test('a paste goes into another level, stays on its board, and cuts the belt under it', () => {
  const copied = select(open('portals: a2>b1, b2>c1', '1 2 ?', '3 4 ?', '? ? ?'), 'a1', 'b2')
  const { result, area } = paste(open('size: 6x3', 'conveyors: a3>f3'), copied, 'c3')
  expect(area).toEqual({ column: 2, row: 1, width: 2, height: 2 })
  expect(rows(result)).toEqual(['? ? ? ? ? ?', '? ? 1 2 ? ?', '? ? 3 4 ? ?'])
  expect(keys(result)).toEqual(['size: 6x3', 'conveyors: a3>b3, e3>f3', 'portals: c3>d2'])
  expect(paste(open('mode: drop'), copied, 'a1')).toBeUndefined()
})

test('a blocker over several cells is copied whole or not at all', () => {
  const boxed = shaped(withBoxes('size: 5x5'), 'box-1', 'rectangle', 'd2', 'a1')
  expect(layer(boxed, 'box').slice(0, 3)).toEqual(['1 1 1 1 .', '1 1 1 1 .', '. . . . .'])
  const { result } = paste(boxed, select(boxed, 'a1', 'c2'), 'b2')
  expect(layer(result, 'box').slice(0, 3)).toEqual(['. . . . .', '. 1 1 . .', '. 1 1 . .'])
})

test('a board grows to the left and upwards with its links and comments', () => {
  const draft = open('conveyors: a1>c1', 'walls: a2|b2', '', '1 ? ?', '? 2 ?  # mine', '[jelly]', '1 . .', '. . .')
  const larger = grown(grown(draft, 'left', 1), 'top', 1)
  expect(writeDraft(larger)).toBe(
    lines(
      'conveyors: b2>d2',
      'walls: b3|c3',
      '',
      '? ? ? ?',
      '? 1 ? ?',
      '? ? 2 ?  # mine',
      '',
      '[jelly]',
      '. . . .',
      '. 1 . .',
      '. . . .',
    ),
  )
  expect(writeDraft(grown(grown(larger, 'left', -1), 'top', -1))).toBe(writeDraft(draft))
  expect(keys(grown(draft, 'left', -1))).toEqual(['conveyors: a1>b1'])
  expect(grown(draft, 'top', -1)).toBe(draft)
})

test('the eraser cuts a belt, and spares hidden layers', () => {
  const draft = drag(drag(open('size: 5x5', 'conveyors: a1>e1'), 'jelly-2', 'c1'), 'star', 'c1')
  const underneath = drag(draft, 'eraser', 'c1', { spares: ['jelly', PIECES] })
  expect([valueOf(underneath, 'conveyors'), rows(underneath)[0]]).toEqual(['a1>b1, d1>e1', '? ? 1 ? ?'])
  expect(layer(underneath, 'jelly')[0]).toBe('. . 2 . .')
  expect(writeDraft(drag(draft, 'eraser', 'c1', { spares: ['conveyor'] }))).toBe(lines('size: 5x5', 'conveyors: a1>e1'))
})

test('the picker finds what shows in a cell, from the top down', () => {
  const draft = ['jelly-2', 'circle', 'bomb', 'lock-1'].reduce(
    (edited, id) => drag(edited, id, 'a1'),
    open('size: 5x5', 'conveyors: a1>e1'),
  )
  const picked = (cell, hidden?) => brushesAt(draft, parseCellName(cell), hidden).map(({ id }) => id)
  expect(picked('a1')).toEqual(['lock-1', 'bomb', 'circle', 'jelly-2', 'conveyor'])
  expect(picked('a1', ['lock', PIECES])).toEqual(['jelly-2', 'conveyor'])
  expect(picked('b1')).toEqual(['conveyor', 'random'])
})

test.each(Object.keys(editings))('every brush of %s mode is picked from where it has painted', (mode) => {
  const draft = open(`mode: ${mode}`, 'size: 5x5')
  for (const { id } of brushesOf(draft).filter(({ type }) => type !== 'eraser'))
    expect(brushesAt(drag(draft, id, 'b4 c4'), parseCellName('b4'))[0].id).toBe(id)
})

test.each(['swap', 'drop'])('in %s mode no move, paste or flip breaks a level, and each can be taken back', (mode) => {
  const start = withBoxes(`mode: ${mode}`, 'size: 6x6')
  const cell = fc.record({ column: fc.nat(5), row: fc.nat(5) }).map(cellName)
  const strokes = fc.array(fc.tuple(fc.constantFrom(...brushesOf(start).map(({ id }) => id)), cell, cell), {
    maxLength: 20,
    size: 'max',
  })
  const step = fc.integer({ min: -4, max: 4 })
  const faultsOfDesign =
    /no swap could|starts with no move|has no cell;|closes a loop|the ingredient in|the grid starts with|read as cells/
  const axis = fc.constantFrom('sides' as const, 'ends' as const)
  const property = fc.property(
    strokes,
    cell,
    cell,
    cell,
    step,
    step,
    axis,
    fc.constantFrom(...EDGES),
    (painted, from, to, at, x, y, axis, edge) => {
      const draft = painted.reduce((edited, [id, ...cells]) => drag(edited, id, cells.join(' ')), start)
      const selection = select(draft, from, to)
      const edits = [
        selection.movedBy(x, y).flipped(axis),
        paste(draft, selection, at).flipped(axis),
        selection.erased(),
      ]
      for (const edited of [...edits.map(({ result }) => result), grown(draft, edge, -1)])
        expect(judge(edited).findings.filter(({ message }) => !faultsOfDesign.test(message))).toEqual([])
      const flipped = (edited) => Selection.of(edited, wholeOf(edited)).flipped(axis).result
      const held = (edited) =>
        edited.grid.rows.map(({ cells }, row) =>
          cells.map((_, column) =>
            brushesAt(edited, { column, row })
              .map(({ id }) => id)
              .sort(),
          ),
        )
      expect(held(flipped(flipped(draft)))).toEqual(held(draft))
      expect(writeDraft(grown(grown(draft, edge, 1), edge, -1)).length).toBe(writeDraft(draft).length)
    },
  )
  fc.assert(property, { numRuns: 40 })
})
