import type { Prop } from '../../core/mechanic.ts'
import type { Status } from '../../core/mode.ts'
import { playFinale } from './finale.ts'
import type { GridState } from './state.ts'
import type { GridTurn } from './turn.ts'

function end(game: GridState, status: Status, ending: string): void {
  game.status = status
  game.ending = ending
  game.isDeadEnd = false
}

function areGoalsMet(game: GridState): boolean {
  const { goals } = game
  for (let index = 0; index < goals.length; index++) if (goals[index].remaining(game) > 0) return false
  return goals.length > 0
}

function holdsRescue(game: GridState, from: Prop['rescues']): boolean {
  return game.level.catalog.props.some(({ name, rescues }) => rescues === from && game.props[name] > 0)
}

function win(turn: GridTurn): void {
  const { game } = turn
  end(game, 'won', 'goals')
  if (!game.level.finale || game.isBlind) return
  game.emit({ type: 'finale' })
  playFinale(turn)
}

/** A level with no goals is played for its score, so reaching its limit completes it. */
export function reachLimit(game: GridState, limit: 'moves' | 'time'): void {
  end(game, game.goals.length > 0 ? 'lost' : 'won', limit)
}

/** With no moves left, resigning only declines the extra ones. */
export function resign(game: GridState): void {
  if (game.movesLeft === 0) reachLimit(game, 'moves')
  else end(game, 'lost', 'resigned')
}

export function meetDeadEnd(turn: GridTurn): void {
  const { game } = turn
  if (game.level.autoShuffle && turn.shuffle()) return
  const canShuffle = turn.planShuffle() !== undefined
  const holdsShuffle = game.level.catalog.props.some(({ name, shuffles }) => shuffles && game.props[name] > 0)
  game.isDeadEnd = (canShuffle && holdsShuffle) || holdsRescue(game, 'dead-end')
  if (!game.isDeadEnd) end(game, 'lost', canShuffle ? 'dead-end' : 'stuck')
}

/** Decides how a game stands once its board rests. The win is checked before any loss. */
export function judge(turn: GridTurn): void {
  const { game } = turn
  game.isDeadEnd = false
  if (areGoalsMet(game)) return win(turn)
  if (turn.loss) return end(game, 'lost', turn.loss)
  if (game.movesLeft === 0) {
    if (!holdsRescue(game, 'out-of-moves')) reachLimit(game, 'moves')
  } else if (!game.isBlind && !turn.move.hasMove()) {
    meetDeadEnd(turn)
  }
}
