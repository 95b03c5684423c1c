// Adds a special that clears both diagonals. Run it with `node examples/cross-special.mjs`, and add `--window` to play.
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { loadLevel, openWindow, registerSpecial, startGame } from 'm3engine'

registerSpecial(
  {
    name: 'cross',
    token: 'c',
    madeBy: ({ crossing }) => crossing,
    blast(blast, cell) {
      const { board } = blast
      const [column, row] = [board.columnOf(cell), board.rowOf(cell)]
      for (const other of board.cells) {
        if (Math.abs(board.columnOf(other) - column) === Math.abs(board.rowOf(other) - row)) blast.hit(other)
      }
    },
  },
  { texture: 'icon-close', sound: 'bomb', title: 'Cross', help: 'Match it to clear both diagonals.' },
)

const file = fileURLToPath(new URL('cross-special.lvl', import.meta.url))

if (process.argv.includes('--window')) {
  await openWindow({ level: file })
} else {
  const game = startGame(loadLevel(readFileSync(file), file), { seed: 1 })
  const [blast] = game.play('d4-c4').steps.flatMap((step) => (step.type === 'cleared' ? step.blasts : []))
  console.log(`${blast.effect} hit ${blast.hits.map((cell) => game.board.nameOf(cell)).join(' ')}`)
}
