// Random play on npm's match3. It cannot name the legal swaps, so they are found by trying them.
import { createRequire } from 'node:module'
import { report } from '../report.ts'

type Swap = [row: number, column: number][]

interface Board {
  attic: Board
  generateOrbs(): void
  swap(cells: Swap): void
  hasMatch(): boolean
  evaluate(): void
  shuffle(): void
}

const SIDE = 8
const WARM_UP_MILLISECONDS = 500
const TIMED_MILLISECONDS = 1500
/** How many swaps are tried at random before all are listed. */
const guesses = Number(process.argv[2])

const match3: { Board: new (width: number, height: number, kinds: number[]) => Board } = createRequire(process.argv[1])(
  'match3',
)
const board = new match3.Board(SIDE, SIDE, [1, 2, 3, 4, 5, 6])

const allSwaps: Swap[] = []
for (let across = 0; across < SIDE; across++) {
  for (let along = 1; along < SIDE; along++) {
    const places = [along - 1, along]
    allSwaps.push(
      places.map((column) => [across, column]),
      places.map((row) => [row, across]),
    )
  }
}

const anyOf = (swaps: Swap[]): Swap => swaps[Math.floor(Math.random() * swaps.length)]

function isLegal(swap: Swap): boolean {
  board.swap(swap)
  const matches = board.hasMatch()
  board.swap(swap)
  return matches
}

function chooseSwap(): Swap | undefined {
  for (let tries = 0; tries < guesses; tries++) {
    const swap = anyOf(allSwaps)
    if (isLegal(swap)) return swap
  }
  return anyOf(allSwaps.filter(isLegal))
}

function playMove(): void {
  let swap: Swap | undefined
  while (!(swap = chooseSwap())) board.shuffle()
  board.swap(swap)
  do {
    board.evaluate()
    // New pieces come from the attic, which does not refill itself.
    board.attic.generateOrbs()
  } while (board.hasMatch())
}

function playFor(milliseconds: number): number {
  const start = performance.now()
  let moves = 0
  for (; performance.now() - start < milliseconds; moves++) playMove()
  return (1000 * moves) / (performance.now() - start)
}

playFor(WARM_UP_MILLISECONDS)
report('played', { movesASecond: playFor(TIMED_MILLISECONDS) })
