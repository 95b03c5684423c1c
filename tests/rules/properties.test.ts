import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Random } from '../../game/core/random.ts'
import type { Board } from '../../game/grid/rules/board.ts'
import { writeGrid, writeLayers } from '../../game/grid/rules/notation.ts'
import { applyStep, type Step } from '../../game/grid/rules/steps.ts'
import { swapGame, type SwapGame } from '../../game/modes/swap/game.ts'
import { load, NUMBERS } from './play.ts'
import { anyMove, bareLevels, mixedLevels } from './random-levels.ts'

const RUNS = Number(process.env.PROPERTY_RUNS ?? 150)
const MOVES = 12

const picture = (board: Board) => JSON.stringify([writeGrid(board), writeLayers(board), board.fixed.join('')])
const piecesOn = (board: Board) => board.cells.filter((cell) => board.piece[cell]).length

/** Written apart from the rules' own search, so that it can disagree with it. */
function matchedCells(board: Board, squares: boolean) {
  const patterns = [[1, 0, 2, 0], [0, 1, 0, 2], ...(squares ? [[1, 0, 0, 1, 1, 1]] : [])] // prettier-ignore
  return board.cells.filter((cell) => {
    const kindAt = (x: number, y: number) => board.kindAt(board.cellAt(board.columnOf(cell) + x, board.rowOf(cell) + y))
    const fits = (pattern) => pattern.every((x, index) => index % 2 || kindAt(x, pattern[index + 1]) === kindAt(0, 0))
    return kindAt(0, 0) > 0 && patterns.some(fits)
  })
}

function holesIn(board: Board) {
  const isSolid = (cell) => board.layersAt('crate', cell) || board.layersAt('growth', cell)
  return board.cells.filter((cell) => !board.piece[cell] === !isSolid(cell))
}

/** How many pieces a step says it adds. It must take from full cells only, and put into empty ones only. */
function piecesAddedBy(step: Step, board: Board) {
  const expectEach = (cells: number[], isFull: boolean, leaving: number[] = []) => {
    expect(new Set(cells).size).toBe(cells.length)
    expect(cells.filter((cell) => (board.piece[cell] > 0 && !leaving.includes(cell)) !== isFull)).toEqual([])
  }
  const expectMoves = (from: number[], to: number[]) => {
    expectEach(from, true)
    expectEach(to, false, from)
    expect([...from, ...to].filter((cell) => board.fixed[cell])).toEqual([])
  }
  if (step.type === 'fell') expectMoves(step.paths.map((path) => path[0]), step.paths.map((path) => path.at(-1))) // prettier-ignore
  if (step.type === 'moved') expectMoves(step.moves.map(({ from }) => from), step.moves.map(({ to }) => to)) // prettier-ignore
  if (step.type === 'spawned') {
    expectEach(step.pieces.map(({ path }) => path.at(-1)), false) // prettier-ignore
    return step.pieces.length
  }
  if (step.type === 'cleared') {
    expectEach(step.removed, true)
    expectEach(step.created.map(({ cell }) => cell), false, step.removed) // prettier-ignore
    return step.created.length - step.removed.length
  }
  if (step.type !== 'changed') return 0
  return step.cells.reduce((sum, { cell, content }) => sum + Math.sign(content.piece) - Math.sign(board.piece[cell]), 0)
}

describe.each([
  ['random shapes', bareLevels],
  ['random levels that mix all mechanics', mixedLevels],
])('on %s', (_, levels) => {
  /** `check` gets a game and a move, and plays the move itself. */
  function forEveryMove(check: (game: SwapGame, move: string, twin: SwapGame) => void) {
    const property = fc.property(levels, fc.nat(), fc.constantFrom(1, 25), (text, seed, calmDepth) => {
      const level = load(text)
      const [game, twin] = [0, 1].map(() => swapGame(level, { ...NUMBERS, calmDepth }, seed))
      const random = new Random(seed)
      for (let played = 0; played < MOVES && game.status === 'playing'; played++) {
        check(game, anyMove(game, random), twin)
      }
    })
    fc.assert(property, { numRuns: RUNS, endOnFailure: true })
  }

  test('the game starts, and every turn ends, on a full board with no match', () => {
    const expectRest = ({ board, level }: SwapGame) =>
      expect([holesIn(board), matchedCells(board, level.squares)]).toEqual([[], []])
    forEveryMove((game, move) => {
      expectRest(game)
      game.play(move)
      expectRest(game)
    })
  })

  test('a game in play has a legal swap, unless it says that it is at a dead end', () => {
    forEveryMove((game, move) => {
      if (game.movesLeft > 0) expect(game.isDeadEnd).toBe(game.legalMoves().length === 0)
      const isLegal = game.legalMoves().includes(move)
      const refusal = game.play(move)
      if (isLegal) expect(refusal).toBeUndefined()
    })
  })

  test('the swaps that are listed are those that are not refused', () => {
    forEveryMove((game, move) => {
      const { cells, shape } = game.board
      const pairs = cells.flatMap((cell) => [1, shape.stride].map((step) => [cell, cell + step]))
      expect(game.move.legal()).toEqual(pairs.filter((pair) => !game.move.refusal(pair)))
      game.play(move)
    })
  })

  test('the steps, replayed on the old board, give the new board and the new tally', () => {
    forEveryMove((game, move) => {
      const board = game.board.clone()
      const steps: Step[] = []
      if (game.play(move, steps)) return
      for (const step of steps) applyStep(board, step)
      expect(picture(board)).toBe(picture(game.board))
      expect(steps.at(-1).after).toEqual(game.tally)
    })
  })

  test('no piece is created or lost but as a step says, and matches wait for a full board', () => {
    forEveryMove((game, move) => {
      const board = game.board.clone()
      const steps: Step[] = []
      game.play(move, steps)
      for (const step of steps) {
        if (step.type === 'cleared') expect(holesIn(board)).toEqual([])
        const expected = piecesOn(board) + piecesAddedBy(step, board)
        applyStep(board, step)
        expect(piecesOn(board)).toBe(expected)
      }
    })
  })

  test('playing with steps and without them gives the same game', () => {
    forEveryMove((game, move, twin) => {
      expect([game.play(move, []), game.position()]).toEqual([twin.play(move), twin.position()])
    })
  })

  test('a refused move changes nothing', () => {
    forEveryMove((game, move) => {
      const before = [game.position(), game.tally, []]
      const steps: Step[] = []
      if (game.play(move, steps)) expect([game.position(), game.tally, steps]).toEqual(before)
    })
  })
})
