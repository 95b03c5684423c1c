import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LevelError } from '../../game/core/problems.ts'
import { Random } from '../../game/core/random.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { definitionsFor } from '../../game/grid/mech/catalog.ts'
import { blockAt } from '../../game/grid/rules/blocks.ts'
import type { Board } from '../../game/grid/rules/board.ts'
import { writeGrid, writeLayers } from '../../game/grid/rules/notation.ts'
import { applyStep, type Step } from '../../game/grid/rules/steps.ts'
import { swapGame } from '../../game/modes/swap/game.ts'
import { hasMatch } from '../../game/modes/swap/swaps.ts'
import { load, NUMBERS } from '../rules/play.ts'
import { anyMove } from '../rules/random-levels.ts'
import { GALLERY, read } from './mech.ts'
import { randomLevel, randomMechanics } from './random-mechanics.ts'

const RUNS = Number(process.env.PROPERTY_RUNS ?? 60)
const seeds = fc.noBias(fc.nat())
const picture = (board: Board) => JSON.stringify([writeGrid(board), writeLayers(board), board.fixed.join('')])

/** The cells that hold no piece and no solid blocker, or both, or a part of a big blocker that is not whole. */
function faultyCells(board: Board) {
  return board.cells.filter((cell) => {
    const held = board.layers.filter(({ counts }) => counts[cell])
    const isWhole = held.every((layer) =>
      blockAt(board, layer, cell).every((part) => layer.counts[part] === layer.counts[cell]),
    )
    return !isWhole || held.filter(({ blocker }) => blocker.place === 'solid').length !== (board.piece[cell] ? 0 : 1)
  })
}

function tryLoad(text: string, catalog) {
  try {
    return load(text, catalog)
  } catch (error) {
    if (!(error instanceof LevelError)) throw error
  }
}

test('random mechanics on random boards come to rest, show all that they do, and replay from their record', () => {
  const property = fc.property(seeds, (seed) => {
    const random = new Random(seed)
    const { texts, catalog } = randomMechanics(random)
    const level = tryLoad(randomLevel(random), catalog)
    fc.pre(level !== undefined)
    const carried = Object.fromEntries(definitionsFor(level).map(({ name, source }) => [name, source]))
    const game = swapGame(level, NUMBERS, seed)
    const twin = swapGame(load(level.source, read(carried, BUILT_IN_CATALOG).catalog), NUMBERS, seed)
    const cell = () => game.board.nameOf(random.pick(game.board.cells))
    for (let played = 0; played < 8 && game.status === 'playing'; played++) {
      const move = random.below(6) ? anyMove(game, random) : `zap:${cell()}-${cell()}`
      const context = `${move}\n${level.source}\n${Object.entries(texts).flat().join('\n')}`
      const shown = game.board.clone()
      const steps: Step[] = []
      expect(twin.play(move), context).toBe(game.play(move, steps))
      for (const step of steps) applyStep(shown, step)
      expect(picture(shown), context).toBe(picture(game.board))
      expect(steps.at(-1)?.after ?? game.tally, context).toEqual(game.tally)
      expect(twin.position(), context).toEqual(game.position())
      expect([faultyCells(game.board), hasMatch(game.board, level.squares)], context).toEqual([[], false])
      const { cells, layers, special, specialCount } = game.board
      const planes = [special, ...layers.map(({ counts }) => counts)]
      expect([specialCount, ...layers.map(({ held }) => held)], context).toEqual(
        planes.map((plane) => cells.filter((cell) => plane[cell]).length),
      )
    }
  })
  fc.assert(property, { numRuns: RUNS, endOnFailure: true })
})

test('a file with its words cut, moved and mixed gives a mechanic or located problems', () => {
  const texts = Object.values(GALLERY)
  const words = texts.flatMap((text) => text.split(/(\s|,)/))
  const property = fc.property(seeds, (seed) => {
    const random = new Random(seed)
    const parts = random.pick(texts).split(/(\s|,)/)
    for (let edit = random.below(4); edit >= 0; edit--)
      parts.splice(random.below(parts.length), random.below(3), random.pick(words))
    const { catalog, problems } = read({ mine: parts.join(''), grass: GALLERY.grass })
    for (const problem of problems) expect(problem).toMatch(/^mine\.mech:[1-9]\d*:[1-9]\d*: (error|warning): \S[^\n]*$/)
    expect(catalog.broken.length).toBe(Number(problems.some((problem) => problem.includes(' error: '))))
  })
  fc.assert(property, { numRuns: 10 * RUNS, endOnFailure: true })
})
