import { expect, test } from 'vitest'
import { BLUE, GREEN, RED } from '../graphics/paint.ts'
import { openGame } from '../workshop/window.ts'

const plain = (color, width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><rect width="100%" height="100%" fill="rgb(${color.slice(0, 3)})"/></svg>`

test("the menu shows the game's logo on its title backdrop, and a level has the other backdrop", async () => {
  const files = {
    'constants.ts': `export const constants = { menu: { bigPlay: true } }
      export const textures = { logo: 'mark', titleBackdrop: 'porch' }`,
    'textures/mark.svg': plain(RED, 200, 100),
    'textures/porch.svg': plain(GREEN, 160, 90),
    'textures/backdrop.svg': plain(BLUE, 160, 90),
  }
  const { game, colorAt } = await openGame(files, ['--mute'])
  const [logo, edge] = [
    { x: 320, y: 120 },
    { x: 1, y: 240 },
  ]
  await game.shows(() => [colorAt(logo), colorAt(edge)], [RED.join(), GREEN.join()])
  await game.click('play')
  await game.click('level:a')
  await game.reach('play')
  await game.shows(() => colorAt(edge), BLUE.join())
  expect(game.stderr).toBe('')
})
