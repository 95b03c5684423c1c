import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { packageRoot } from '../../engine/package-root.ts'
import { GRID, sandbox } from './moves.ts'

const FAULTS = {
  'in a move': `(turn) => { turn.addMoves(5); throw new Error('made to fail') }`,
  'in a promise': `() => process.env.FAULTY && void Promise.reject(new Error('made to fail'))`,
}

test.each(Object.entries(FAULTS))('an error %s is logged and shown, and the game can be continued', async (_, use) => {
  const box = sandbox()
  box.cli = box.write(
    'faulty.mjs',
    `import { openWindow, registerProp } from '${pathToFileURL(packageRoot)}/dist/index.js'
     registerProp({ name: 'faulty', cells: 0, use: ${use} }, { texture: 'prop-hammer' })
     const options = { level: process.env.FAULTY, mute: true, trace: true, traceUi: true, dataDir: process.argv.at(-1) }
     await openWindow(options).catch((error) => (console.error(error.message), (process.exitCode = 1)))`,
  )
  const game = await box.start([], { FAULTY: box.write('a.lvl', `props: faulty 1\n${GRID}`) })
  game.clickCells('d3', 'c3')
  const { board } = await game.reach('play', ({ moves }) => moves === 1)
  await game.click('faulty')
  const { message } = await game.reach('message')
  expect(readFileSync(message.split('written in ')[1], 'utf8')).toContain('made to fail')
  game.press('Return')
  expect(await game.exit()).toBe(1)
  expect(game.stderr).toBe(`${message}\n`)

  const again = await box.start()
  await again.click('continue')
  expect((await again.reach('play')).board.rows).toEqual(board.rows)
})
