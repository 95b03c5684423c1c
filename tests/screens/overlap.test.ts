import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { constants } from '../../defaults.ts'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { Random } from '../../game/core/random.ts'
import { GameLevel } from '../../game/game-level.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { writeGrid, writeLayers } from '../../game/grid/rules/notation.ts'
import { readLevel, startSession } from '../../game/modes/levels.ts'
import { MODES } from '../../game/modes/table.ts'
import { mixedLevels } from '../rules/random-levels.ts'
import { playLevel } from './driver.ts'
import { twinOf } from './moves.ts'
import { timeOf } from './watching.ts'

const FRAME = 1 / 30
/** a4-b4 and g4-h4 each make a run, far from one another. */
const TWO_SIDES = `target: 99999
2 3 4 5 2 3 4 5
1 4 5 2 3 4 5 3
1 5 2 3 4 5 2 3
4 1 3 4 5 2 3 4`

/** With reduced motion, a stage that is never drawn needs no surface. */
async function unseen(source: string, seed = 1) {
  const session = startSession(readLevel(source, 'test.lvl', BUILT_IN_CATALOG), constants, seed)
  const { mode } = session.level
  const context = {
    definition: defaultDefinition,
    settings: { ...constants.settings, reducedMotion: true, autoHint: false, keys: {} },
    modes: { [mode]: await MODES[mode].interface() },
    audio: { play: () => undefined, has: () => false },
    trace: { turn: () => undefined },
    canvas: { pictures: { secondsOf: () => 0 } },
  }
  const level = new GameLevel(context, session, { players: [{ name: '', control: 'person' }] })
  const make = (cells) => {
    level.stage.request({ cells })
    level.update(0)
  }
  return { session, level, view: level.stage.board, make }
}

test('a move on a settled part of the board shows at once, and the game is that of one move after another', async () => {
  const twin = twinOf(TWO_SIDES)
  const [apart, together] = [await playLevel(TWO_SIDES), await playLevel(TWO_SIDES)]
  const times = []
  for (const [index, move] of ['a4-b4', 'g4-h4'].entries()) {
    twin.play(move)
    apart.clickCells(...move.split('-'))
    times.push(await timeOf(apart, () => apart.reach('play', ({ moves }) => moves > index)))
  }
  together.clickCells('a4', 'b4', 'g4', 'h4')
  const time = await timeOf(together, () => together.reach('play', ({ moves }) => moves === 2))
  expect(time).toBeLessThan(Math.max(...times) + 0.15)
  expect(together.screen).toMatchObject({ score: twin.game.score, board: { rows: twin.game.position().board } })
})

test('a swap of pieces that a cascade is about to take is not played on others', async () => {
  const game = await playLevel(readFileSync('levels/6 Classic/01-first-steps.lvl', 'utf8'), { seed: 3 })
  for (const move of ['d4-e4', 'e1-e2']) game.drag(...move.split('-').map((cell) => game.middleOf(cell)))
  await game.reach('play', ({ moves }) => moves > 0)
  expect(game.turns.map(({ move }) => move)).toEqual(['d4-e4'])
  expect(game.screen).toMatchObject({ picks: [] })
})

test('a swap follows its pieces down', async () => {
  const game = await playLevel('target: 99999\n2 4 5 3 4\n4 2 2 5 3\n1 1 3 1 5\n3 5 4 2 4')
  game.clickCells('d3', 'c3', 'a1', 'a2')
  await game.reach('play', ({ moves }) => moves > 0)
  expect(game.turns).toMatchObject([{ move: 'd3-c3' }, { move: 'a2-a3', accepted: true }])
})

test('a picked piece that goes is let go of', async () => {
  const game = await playLevel(TWO_SIDES)
  game.clickCells('a4', 'b4', 'a3')
  expect((await game.reach('play', ({ moves }) => moves === 1)).picks).toEqual([])
})

test.each([
  ['swap', fc.sample(mixedLevels, 40)],
  ['tap', Array(6).fill('mode: tap\nsize: 9x7\ncolors: 3\nspecials: yes\ntarget: 99999')],
  ['link', Array(6).fill('mode: link\nsize: 9x7\ncolors: 3\nspecials: yes\ntarget: 99999')],
])('hasty moves in %s take the pieces that were seen, and the view ends as the rules do', async (_, sources) => {
  let overlaps = 0
  for (const [seed, source] of sources.entries()) {
    const { session, level, view, make } = await unseen(source, seed)
    const { playback } = view
    const random = new Random(seed)
    for (let frame = 0; frame < 120 && !level.isOver; frame++) {
      level.update(FRAME)
      const legal = frame % 4 === 0 ? session.game.moveOn(playback.board).legal() : []
      if (legal.length === 0) continue
      const cells = random.pick(legal)
      const [before, played] = [session.game.board.clone(), session.events.length]
      const seen = cells.map((cell) => playback.board.piece[cell])
      make(cells)
      if (session.events.length === played) continue
      const moved = session.game.parse(session.events.at(-1).move).cells
      expect(
        moved.map((cell) => before.piece[cell]),
        source,
      ).toEqual(seen)
      overlaps += Number(view.scenes.length > 1)
    }
    while (level.stage.isMoving) level.update(FRAME)
    const [shown, real] = [playback.board, session.game.board].map((board) => [writeGrid(board), writeLayers(board)])
    expect(shown, source).toEqual(real)
  }
  expect(overlaps).toBeGreaterThan(sources.length / 2)
})

test('the longest cascade is shown in seconds', async () => {
  const { session, level, view, make } = await unseen('size: 64x64\ncolors: 4\nspecials: yes\ntarget: 999999999')
  make(session.game.parse('d55-d56').cells)
  expect(view.playback.unshownSteps).toBeGreaterThan(70)
  let [seconds, mostClips] = [0, 0]
  for (; level.stage.isMoving; seconds += FRAME) {
    level.update(FRAME)
    mostClips = Math.max(mostClips, view.effects.timeline.clipCount)
  }
  expect(seconds).toBeLessThan(6)
  expect(mostClips).toBe(320)
  expect(writeGrid(view.playback.board)).toEqual(writeGrid(session.game.board))
})
