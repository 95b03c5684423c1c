import { FILE_START, Fault, quote, type Place } from '../../problems.ts'
import type { Grid } from '../../text/grid.ts'
import type { Sheet } from '../../text/sheet.ts'
import type { Token } from '../../text/token.ts'
import { readName, readSize, readWhole } from '../../text/values.ts'
import { Board, COLORLESS, EMPTY, UNDEALT, type Content } from '../board.ts'
import type { Cell } from '../mechanic.ts'
import { blockers, specials } from '../registry.ts'
import { FLOOR, GAP, OBSTACLE, Shape } from '../shape.ts'

export interface WrittenBoard {
  board: Board
  /** Where a cell stands in the file. */
  placeOf(cell: Cell): Place
}

const groundOf = ({ text }: Token): number => (text === '0' || text === '.' ? GAP : text === 'x' ? OBSTACLE : FLOOR)

function notACell(token: Token): Fault {
  const meant = { l: '1', o: '0' }[token.text]
  const mend = meant
    ? `did you mean ${meant}?`
    : 'write 1 to 8 for a piece, ? for a random one, 0 for no cell or X for an obstacle'
  return new Fault(token, `${quote(token.text)} is not a cell; ${mend}`)
}

/** Reads a cell that holds a piece: `3`, `?`, `3h`, `*`, `I`, `3t9`. */
export function readPiece(token: Token): Content {
  const [, base, marks] = /^([1-8?]?)(.*)$/s.exec(token.text) ?? ['', '', '']
  const content: Content = { piece: base === '?' ? UNDEALT : base ? Number(base) : COLORLESS, layers: {} }
  if (/^\d/.test(marks)) throw notACell(token)
  for (const [index, [, mark, digits]] of [...marks.matchAll(/(\D)(\d*)/g)].entries()) {
    const standsAlone = !base && index === 0
    const special = specials.find((candidate) => candidate.token === mark)
    const blocker = blockers.find((candidate) => candidate.token === mark)
    if (special && !digits && !content.special && !!special.colorless === standsAlone) {
      content.special = special.name
    } else if (blocker?.place === 'piece' && standsAlone && marks === mark) {
      content.layers[blocker.name] = 1
    } else if (blocker?.place === 'carried' && !standsAlone && !content.layers[blocker.name]) {
      if (!digits) throw new Fault(token, `a ${blocker.name} needs its number, as in ${token.text}9`)
      content.layers[blocker.name] = readWhole({ ...token, text: digits }, 1, blocker.maxLayers)
    } else {
      throw notACell(token)
    }
  }
  return content
}

/** The written grid or, where there is only a size, one of `?` cells. */
function gridOf({ grid, header, problems }: Sheet): Grid {
  const size = header.read('size', readSize)
  const place = header.find('size') ?? FILE_START
  if (grid.length === 0) {
    problems.stopOnErrors()
    return Array.from({ length: size?.height ?? 0 }, () =>
      Array.from({ length: size?.width ?? 0 }, () => ({ ...place, text: '?' })),
    )
  }
  if (size && (size.width !== grid[0].length || size.height !== grid.length)) {
    const real = `${grid[0].length}x${grid.length}`
    problems.error(
      place,
      `the size says ${size.width}x${size.height}, but the grid is ${real}; write ${real} or remove the line`,
    )
  }
  return grid
}

function readLayer(
  { name, grid }: Sheet['layers'][number],
  shape: Shape,
  contents: Map<Cell, Content>,
  sheet: Sheet,
): string {
  const layered = blockers.filter(({ token }) => !token)
  const names = layered.map((blocker) => blocker.name)
  const blocker = layered[names.indexOf(readName(name, names, 'a layer'))]
  if (grid.length !== shape.height || grid[0].length !== shape.width) {
    const size = `${grid[0]?.length ?? 0}x${grid.length}`
    throw new Fault(
      name,
      `this layer is ${size}, but the board is ${shape.width}x${shape.height}; write 0 where it has nothing`,
    )
  }
  const readCell = (token: Token, cell: Cell): void => {
    const count =
      groundOf(token) === FLOOR || shape.isFloor(cell)
        ? readWhole({ ...token, text: token.text.replace(/^\.$/, '0') }, 0, blocker.maxLayers)
        : 0
    const content = contents.get(cell)
    if (count === 0) return
    if (!content)
      throw new Fault(token, `${shape.nameOf(cell)} is not a cell that can hold ${blocker.name}; write 0 here`)
    const rival = blockers.find(
      (other) =>
        content.layers[other.name] && other.place !== 'under' && [other.place, blocker.place].includes('solid'),
    )
    const taken = rival?.name ?? (blocker.place === 'solid' ? content.special : undefined)
    if (taken && blocker.place !== 'under') {
      throw new Fault(token, `${shape.nameOf(cell)} cannot hold both ${taken} and ${blocker.name}; keep one`)
    }
    content.layers[blocker.name] = count
    if (blocker.place === 'solid') content.piece = EMPTY
  }
  grid.forEach((tokens, row) =>
    tokens.forEach((token, column) => sheet.problems.attempt(() => readCell(token, shape.cellAt(column, row)))),
  )
  return blocker.name
}

/** `expected` names blockers that the level needs although its grid may have none yet. */
export function readBoard(sheet: Sheet, expected: readonly string[]): WrittenBoard {
  const { problems } = sheet
  const grid = gridOf(sheet)
  const shape = new Shape(grid[0].length, grid.length, (column, row) => groundOf(grid[row][column]))
  const placeOf = (cell: Cell): Token => grid[shape.rowOf(cell)][shape.columnOf(cell)]
  const contents = new Map<Cell, Content>()
  for (const cell of shape.cells) {
    contents.set(cell, problems.attempt(() => readPiece(placeOf(cell))) ?? { piece: UNDEALT, layers: {} })
  }
  const used = new Set<string>()
  for (const layer of sheet.layers) {
    const name = problems.attempt(() => readLayer(layer, shape, contents, sheet))
    if (name && used.has(name)) problems.error(layer.name, `there is already a [${name}] layer; keep one`)
    if (name) used.add(name)
  }
  for (const { layers } of contents.values()) for (const name in layers) used.add(name)

  const needed = blockers.filter(({ name }) => used.has(name) || expected.includes(name))
  const board = new Board(shape, [...specials], needed)
  for (const [cell, content] of contents) board.put(cell, content)
  return { board, placeOf }
}
