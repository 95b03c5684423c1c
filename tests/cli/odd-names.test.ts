import { describe, expect, test } from 'vitest'
import { folderWith } from '../resources/scratch.ts'
import { m3engine } from './run.ts'

const odd = (start) => `${start}\x1b[31m\x9b\r\nFORGED`
const [GAME, CHAPTER] = [odd('game'), `${odd('game')}/levels/1 ${odd('dawn')}`]
const LEVEL = `${CHAPTER}/01-${odd('one')}.lvl`

const game = () =>
  folderWith({
    [LEVEL]: 'size: 6x6\nmoves: 10\ntarget: 500',
    [`${CHAPTER}/02-${odd('two')}.lvl`]: 'size: 6x6\nmoves: many',
    [`${GAME}/textures/${odd('picture')}.png`]: 'no picture',
  })

// Windows allows no such names.
describe.skipIf(process.platform === 'win32')('a name with escapes and line breaks', () => {
  test.each([
    ['check', GAME],
    ['check', `${GAME}/missing`],
    ['simulate', LEVEL],
    ['playtest', GAME, '--games', '2'],
    ['playtest', LEVEL, '--games', '2', '--report', `${GAME}/report.html`],
    ['tune', LEVEL, '--games', '4', '--win-rate', '50'],
    ['translate', GAME, 'de'],
    ['init', `${GAME}/new`],
    ['export', GAME],
    ['--level', odd('missing')],
    [`--${odd('option')}`],
  ])('is shown as text by %j', (...args) => {
    const { stdout, stderr } = m3engine(game(), args)
    expect(stdout + stderr).toContain('\\u001b[31m\\u009b\\u000d\\u000aFORGED')
    expect((stdout + stderr).replaceAll(/\n(?!FORGED)/g, '')).not.toMatch(/\p{Cc}/u)
  })

  test('is whole in JSON', () => {
    expect(JSON.parse(m3engine(game(), ['check', GAME, '--json']).stdout).problems[0].file).toContain(CHAPTER)
  })
})
