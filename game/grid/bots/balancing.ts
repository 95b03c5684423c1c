import { MOVE_CAP, type Balancing, type Conditions, type Luck, type Outcome } from '../../core/balancing.ts'

import { goalsKnob, limitKnob, targetKnob, type Knob } from '../../core/knobs.ts'
import type { Header } from '../../core/text/header.ts'
import type { Board } from '../rules/board.ts'
import { remainingAtStart } from '../rules/goals.ts'
import type { GridNumbers } from '../rules/numbers.ts'
import { ratedScore } from '../rules/rating.ts'
import { playOut, type Watcher } from './play-out.ts'
import { gridDiagram } from './diagram.ts'
import type { GridRules } from './rules.ts'
import type { GridLevel } from '../rules/level.ts'

/** Counts each cell's cleared pieces and broken layers. The finale says nothing about the level, so it is left out. */
function heatWatcher(board: Board, heat: number[]): Watcher {
  return (_move, steps) => {
    for (const step of steps) {
      if (step.type === 'finale') return
      if (step.type !== 'cleared') continue
      const broken = step.damaged.filter(({ blocker }) => !board.layerOf(blocker)?.blocker.isUnbreakable)
      for (const cell of new Set([...step.removed, ...broken.map((damage) => damage.cell)])) {
        heat[board.rowOf(cell) * board.width + board.columnOf(cell)]++
      }
    }
  }
}

function play(
  rules: GridRules,
  level: GridLevel,
  { constants, bot, pace }: Conditions,
  { seed, random }: Luck,
  heat?: number[],
): Outcome {
  const watch = heat && heatWatcher(level.board, heat)
  const game = rules.start(level, rules.numbersIn(constants), seed)
  const onClock = level.seconds ? Math.floor(level.seconds / pace) : Infinity
  const limit = Math.min(game.moveLimit, onClock)
  const { moves, metDeadEnd } = playOut(game, bot, random, Number.isFinite(limit) ? onClock : MOVE_CAP, watch)
  if (level.seconds) game.play('timeout')
  return {
    won: game.status === 'won',
    ending: game.ending ?? 'cap',
    moves,
    spare: Math.max(0, limit - moves),
    score: game.score,
    rated: ratedScore(game),
    stars: game.stars,
    metDeadEnd,
    unmetGoals:
      game.status === 'won' ? [] : game.goals.filter((goal) => goal.remaining(game) > 0).map(({ subject }) => subject),
  }
}

function target({ goals, board }: GridLevel, numbers: GridNumbers): number | undefined {
  if (!goals) return numbers.target
  const goal = goals.find(({ subject }) => subject === 'score')
  return goal && remainingAtStart(goal, board)
}

function knobs(level: GridLevel, header: Header, numbers: GridNumbers, pace: number): Knob[] {
  const { goals, seconds, moves = numbers.moves } = level
  if (goals?.length === 0) return []
  const counts = goalsKnob(header)
  const score = (!goals || header.find('target')) && target(level, numbers)
  return [
    ...(Number.isFinite(moves) || !seconds ? [limitKnob('moves', moves, MOVE_CAP)] : []),
    ...(seconds ? [limitKnob('time', seconds, MOVE_CAP, pace)] : []),
    ...(score ? [targetKnob(score)] : []),
    ...(counts ? [counts] : []),
  ]
}

export function gridBalancing(rules: GridRules): Balancing<GridLevel> {
  return {
    play: (...given) => play(rules, ...given),
    target: (level, constants) => target(level, rules.numbersIn(constants)),
    knobs: (level, header, { constants, pace }) => knobs(level, header, rules.numbersIn(constants), pace),
    note: ({ seconds }, { pace }) => (seconds ? `Against a clock, a move takes ${pace} s.` : undefined),
    diagram: gridDiagram,
  }
}
