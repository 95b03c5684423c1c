import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { translate } from '../../game/core/words.ts'
import { readLevel } from '../../game/modes/levels.ts'
import { goStraightTo } from '../../game/shell/first-screen.ts'
import { withKeyNames } from '../../game/shell/key-names.ts'
import { MessageDialog } from '../../game/shell/message.ts'
import type { LevelScreen } from '../../game/shell/play/level-screen.ts'
import type { Shell } from '../../game/shell/shell.ts'
import { FolderTranslations } from '../../game/tools/languages/folder.ts'
import { memoryBox } from '../screens/driver.ts'
import { guide, phoneBox } from '../screens/phone.ts'
import { BUSY_LEVEL, TOURS } from '../screens/tour.ts'
import { languageOf, MADE_UP } from './made-up.ts'
import { proofread, watchApps } from './proofread.ts'

const FILE = languageOf(packageRoot)
/** The tours' own levels and players, an address, and the names of the languages. */
const NEVER_TRANSLATED =
  /Everything at Once.*|Match beside a crate.*|Two Steps|test|Tester|(https|ws):\S+|English|Español|Qaa/g
const translations = new Map()

function desktopBox() {
  const box = memoryBox()
  return { box, start: (options) => box.start(options) }
}

/** A copy of the sample that starts in the made-up language, and what checks its top screen in every language. */
function inEveryLanguage({ box, start }) {
  for (const part of ['levels', 'mechanics', 'languages', 'fonts', 'story', 'constants.ts'])
    cpSync(join(packageRoot, part), join(box.root, part), { recursive: true })
  cpSync(join(packageRoot, 'sample'), box.root, { recursive: true })
  box.write(`languages/${MADE_UP}.po`, FILE)
  const { load } = FolderTranslations.prototype
  const readOnce = vi.spyOn(FolderTranslations.prototype, 'load').mockImplementation(function (code) {
    if (!translations.has(code)) translations.set(code, load.call(this, code))
    return translations.get(code)
  })
  onTestFinished(() => readOnce.mockRestore())
  const current = watchApps()
  const faults = new Set<string>()
  const read = (shell: Shell) => {
    const { language } = shell.definition.text.page
    const { texts, faults: misfits } = proofread(shell)
    const english = texts.filter((text) => language === MADE_UP && /[aeiou]/.test(text.replace(NEVER_TRANSLATED, '')))
    for (const fault of [...misfits, ...english.map((text) => `not translated: ${text}`)])
      faults.add(`${shell.game.top.name} in ${language}: ${fault}`)
  }
  const see = async (visit = read) => {
    const { app, shell } = current()
    for (const code of ['es', 'ar', MADE_UP]) {
      shell.changeSettings({ language: code })
      await shell.speak()
      app.draw()
      visit(shell)
    }
  }
  return { box: { box, start: (options) => start({ ...options, language: MADE_UP }) }, see, read, faults }
}

const textsIn = (value): string[] => (typeof value === 'string' ? [value] : Object.values(value).flatMap(textsIn))

describe.each([
  ['a window', desktopBox, { width: 1120, height: 720 }],
  ['a small phone', phoneBox, { width: 360, height: 640 }],
])('in %s, every text is translated, whole and apart', (_, makeBox, size) => {
  test.each(Object.keys(TOURS))('%s', async (tour) => {
    const { box, see, faults } = inEveryLanguage(makeBox())
    await TOURS[tour](guide(box, size, () => see()))
    expect([...faults]).toEqual([])
  })

  test('each card, tip, level and message', async () => {
    const { box, see, read, faults } = inEveryLanguage(makeBox())
    await box.start({ windowSize: size })
    await see((shell) => {
      const { navigator, game, definition } = shell
      const { text, online } = definition
      const play = (level) => goStraightTo(shell, level, { manual: false })
      const busy = readLevel(BUSY_LEVEL, 'test', definition.catalog)
      play(busy)
      const over = (open) => {
        open()
        read(shell)
        navigator.pop()
      }
      over(navigator.to.languages)
      for (const card of Object.keys(text.cards)) over(() => navigator.to.cards([card], busy))
      for (const words of textsIn([online.text.problems, text.crash, text.browser]))
        over(() => navigator.push(new MessageDialog(shell, online.text.cannotPlay, words.replace(/\{\w+\}/g, '0'))))
      for (const words of textsIn([text.advice, text.refusals, online.text.play])) {
        ;(game.top as LevelScreen).say(withKeyNames(shell, words).replace(/\{\w+\}/g, '0'))
        read(shell)
      }
      for (const entry of shell.readCampaign().entries) {
        const level = entry.load()
        if (level instanceof Error) throw level
        play(level)
        if (level.tip) (game.top as LevelScreen).say(translate(text, 'level tip', level.tip))
        read(shell)
      }
    })
    expect([...faults]).toEqual([])
  })
})
