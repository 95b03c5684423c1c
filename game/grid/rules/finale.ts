import type { GridTurn } from './turn.ts'

/** Further spare moves score, but make no more specials, so that the show stays short. */
const MAX_GIFTS = 12
/** Blasts make new specials, which get this many rounds to go off. */
const MAX_ROUNDS = 3

/** Turns the moves left after a win into points and specials, and sets off every special on the board. */
export function playFinale(turn: GridTurn): void {
  const { game, board } = turn
  const gifts = game.level.catalog.specials.filter(({ isFinaleGift }) => isFinaleGift)
  const spare = Number.isFinite(game.movesLeft) ? game.movesLeft : 0
  const cells = game.random.shuffled(board.cells.filter((cell) => board.isPlain(cell))).slice(0, MAX_GIFTS)
  for (let index = 0; index < Math.min(spare, MAX_GIFTS); index++) {
    const spent = index === MAX_GIFTS - 1 ? game.movesLeft : 1
    turn.runHook('finale', () => {
      game.score += spent * game.numbers.pointsPerSpareMove
      if (index >= cells.length) return turn.addMoves(-spent)
      game.movesLeft -= spent
      board.setSpecial(cells[index], board.specialId(gifts[index % gifts.length]?.name))
      turn.touch(cells[index])
    })
  }
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const specials = board.cells.filter((cell) => board.special[cell])
    if (specials.length === 0) return
    turn.begin()
    turn.blast('finale', specials[0], (blast) => specials.forEach((cell) => blast.hit(cell)))
    turn.settle()
  }
}
