import { describe, expect, test } from 'vitest'
import { BOT_KINDS } from '../../game/core/bots.ts'
import { cellName } from '../../game/core/cell-name.ts'
import { isWholeIn, rangeFor } from '../../game/core/limits.ts'
import { Random } from '../../game/core/random.ts'
import type { Board } from '../../game/grid/rules/board.ts'
import { GridGame } from '../../game/grid/rules/game.ts'
import type { GridMove } from '../../game/grid/rules/grid-move.ts'
import { parseCells } from '../../game/grid/rules/move.ts'
import { startSession } from '../../game/modes/levels.ts'
import { MODES } from '../../game/modes/table.ts'
import { constants, load, NUMBERS } from './play.ts'

describe.each(Object.entries(MODES))('%s mode', (mode, { rules }) => {
  const start = () => startSession(load(`Mode ${mode}\nsize: 6x7`), constants, 1)

  test('is named by a level, even with no colon', () => {
    expect(start().level).toMatchObject({ mode, width: 6, height: 7, players: 1, warnings: [] })
  })

  test('has limits for each rule number, and whatever a designer may set goes online and into a save', () => {
    const usual = rules.numbersIn(constants)
    expect(Object.keys(rules.limits).sort()).toEqual(Object.keys(usual).sort())
    for (const [name, limits] of Object.entries(rules.limits)) {
      for (const source of ['constants', 'offer', 'save', 'program'] as const) {
        const refused = [usual[name], limits.least, limits.most].filter(
          (value) => !isWholeIn(rangeFor(source, limits), value),
        )
        expect(refused, `${name} from ${source}`).toEqual([])
      }
    }
  })

  test.each(BOT_KINDS)('has a %s bot, whose moves a session records alike with steps or none', (kind) => {
    const [shown, quiet] = [start(), start()]
    for (let tick = 0; tick < 3; tick++) {
      const move = rules.botMove(shown.game, kind, new Random(tick), 0)
      // A list of moves names each group or path once, while a bot that goes by eye may pick any of its cells.
      const isListed = !['random', 'casual'].includes(kind) || !['tap', 'link'].includes(mode)
      if (isListed) expect(shown.game.legalMoves()).toContain(move)
      expect([shown.play(move, tick).refusal, quiet.enter(move, tick)]).toEqual([undefined, undefined])
    }
    expect([quiet.record, quiet.game.position()]).toEqual([shown.record, shown.game.position()])
    quiet.enter('resign')
    expect([quiet.enter('resign'), quiet.events.length, rules.botMove(quiet.game, kind, new Random(1), 0)]).toEqual([
      'game-over',
      4,
      undefined,
    ])
  })
})

test('a grid plays any move that it is given, with its blockers, goals and props', () => {
  const tapOn = (board: Board): GridMove => ({
    spelling: 'a tap as c3',
    parse: (text) => parseCells(text, board),
    legal: () => board.cells.map((cell) => [cell]),
    hasMove: () => true,
    refusal: ([cell]) => (board.kindAt(cell) ? undefined : 'no-piece'),
    apply([cell], clearing) {
      clearing.begin()
      clearing.clearMatches({
        count: 1,
        lengthOf: () => 1,
        kindOf: () => board.kindAt(cell),
        cellOf: () => cell,
        scoresShared: () => false,
      })
      clearing.finish()
    },
    deal: () => true,
    dealStart: () => true,
  })
  const level = load('goals: crate\nfinale: no\nprops: free swap\n7 7 8 7\n1 2 3 ?\n[crate]\n0 0 0 0\n0 0 0 1')
  const game = new GridGame(level, NUMBERS, 1, tapOn)
  expect(() => game.play('tap')).toThrow('write a tap as c3')
  expect(['free-swap:c1-d1', 'shuffle', 'd2', 'c2'].map((move) => game.play(move))).toEqual([
    undefined,
    undefined,
    'no-piece',
    undefined,
  ])
  expect([game.status, game.score, game.movesLeft]).toEqual(['won', 30, 19])
})

describe('a problem carries the cells that it blames:', () => {
  const GRID = '? ? ? ?\n? ? ? ?\n? ? X ?'
  const blamed = (text: string) => {
    try {
      return load(text).warnings[0].cells
    } catch (error) {
      return error.problems[0].cells
    }
  }
  test.each([
    [`walls: a1|c1\n${GRID}`, 'a1 c1'],
    [`exits: c3\n${GRID}`, 'c3'],
    [`exits: h9\n${GRID}`, 'h9'],
    [`exits: a1>b2\n${GRID}`, 'a1 b2'],
    [`portals: a1>b1>c1\n${GRID}`, 'a1 b1 c1'],
    [`portals: a3>a1\n${GRID}`, 'a3 a1'],
    [`portals: a3>b1, a3>d1\n${GRID}`, 'a3'],
    [`portals: a3>b1, d3>b1\n${GRID}`, 'b1'],
    [`conveyors: a1>d1, b1>b3\n${GRID}`, 'b1'],
    [`spawns: a1, a1\n${GRID}`, 'a1'],
    [`${GRID}\n[jelly]\n0000\n0000\n0010`, 'c3'],
    [`${GRID}\n[lock]\n0100\n0000\n0000\n[crate]\n0100\n0000\n0000`, 'b1'],
    [`${GRID}\nI ? ? ?`, 'a4'],
    ['1 1 1 2\n3 3 4 3', 'c1'],
    [`moves: 0\n${GRID}`, undefined],
  ])('%j', (text, cells) => expect(blamed(text)?.map(cellName).join(' ')).toBe(cells))
})
