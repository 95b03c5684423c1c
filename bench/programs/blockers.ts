// Times random play on a level whose blocker acts after each move, written as code or read from a file.
import { constants } from '../../defaults.ts'
import type { Catalog } from '../../game/core/catalog.ts'
import type { Blocker } from '../../game/core/mechanic.ts'
import { Random } from '../../game/core/random.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { BUILT_IN_SOURCES } from '../../game/grid/mech/built-in.ts'
import { withMechanics } from '../../game/grid/mech/catalog.ts'
import { readLevel } from '../../game/modes/levels.ts'
import { withBlocker } from '../../game/modes/register.ts'
import { playOut } from '../../game/grid/bots/play-out.ts'
import { swapGame } from '../../game/modes/swap/game.ts'
import type { SwapLevel } from '../../game/modes/swap/level.ts'
import { report } from '../report.ts'

const GAMES = 4000
const MOVES = 30
const [model, form] = process.argv.slice(2) as ['growth' | 'countdown', 'code' | 'file']

const TWINS: Record<typeof model, Blocker> = {
  growth: {
    name: 'twin',
    place: 'solid',
    maxLayers: 1,
    endTurn(turn) {
      if (turn.hasDamaged('twin')) return
      const { board } = turn
      const touches = (cell: number): boolean => board.neighborsOf(cell).some((other) => board.layersAt('twin', other))
      const prey = board.cells.filter((cell) => board.isPlain(cell) && touches(cell))
      if (prey.length > 0) turn.setLayers('twin', prey[turn.random(prey.length)], 1)
    },
  },
  countdown: {
    name: 'twin',
    place: 'carried',
    token: 'w',
    maxLayers: 99,
    endTurn(turn) {
      for (const cell of turn.board.cells) {
        const left = turn.board.layersAt('twin', cell)
        if (left === 1) turn.lose('twin')
        else if (left > 1) turn.setLayers('twin', cell, left - 1)
      }
    },
  },
}

const rows = (usual: string, last: string): string => `${`${usual.repeat(8)}\n`.repeat(7)}${last}`
const BOARDS = {
  growth: `size: 8x8\n[twin]\n${rows('0 ', '1 1 1 1 1 1 1 1')}`,
  countdown: rows('? ', '?w99 ? ?w99 ? ? ?w99 ? ?w99'),
}

function catalog(): Catalog {
  if (form === 'code') return withBlocker(BUILT_IN_CATALOG, TWINS[model])
  const content = BUILT_IN_SOURCES[model].replace('token: t', 'token: w')
  return withMechanics(BUILT_IN_CATALOG, [{ name: 'twin', file: 'twin.mech', content }]).catalog
}

const level = readLevel(`colors: 6\nmoves: ${MOVES}\ntarget: none\n${BOARDS[model]}`, model, catalog()) as SwapLevel
const start = performance.now()
let moves = 0
for (let seed = 0; seed < GAMES; seed++) {
  moves += playOut(swapGame(level, constants.swap, seed), 'random', new Random(seed), MOVES).moves
}
report('played', { moves, movesASecond: (1000 * moves) / (performance.now() - start) })
