import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { defaultDefinition } from '../../game/content/constants/defaults.ts'
import { translateLine } from '../../game/content/story/translate.ts'
import { translated } from '../../game/content/translated.ts'
import { formatProblem } from '../../game/core/problems.ts'
import { fillNumbers } from '../../game/core/words.ts'
import { readLanguage } from '../../game/tools/languages/read.ts'
import { updatedFile } from '../../game/tools/languages/update.ts'
import { damagedText } from './damage.ts'
import { messagesOf, type Target } from './target.ts'

const SOURCE = String.raw`# A translator's note
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);\n"

#, fuzzy
#| msgid "Start"
msgid "Play"
msgstr "Graj"

msgctxt "text.daily.streak"
msgid "{count} day in a row"
msgid_plural "{count} days in a row"
msgstr[0] "Dzień"
msgstr[1] "{count} dni"
msgstr[2] "{count} \"dni\""

msgctxt "story line"
msgid "We ate {snack}."
msgstr ""
"Zjedliśmy {snack}."

#~ msgid "Gone"
#~ msgstr "Brak"
`

const SCRAPS = [
  ..."\\'{}()[]~|!?;",
  '""',
  '\n""',
  '\nmsgid ',
  '\nmsgid ""',
  '\nmsgctxt "a"',
  '\nmsgstr ""',
  '\nmsgid_plural "b"',
  '\n#~ ',
  'n+',
  '/0',
]
const PHRASES = ['Play', 'Gone'].map((source) => ({ context: 'text.play', source, file: 'a', line: 1, column: 1 }))

export const languages: Target = {
  inputs: damagedText([SOURCE], SCRAPS, 200_000),
  async read(input, folder) {
    const language = { code: 'pl', file: join(folder, 'pl.po') }
    writeFileSync(language.file, input)
    let read
    try {
      read = await readLanguage(language)
    } catch (error) {
      return messagesOf(error)
    }
    const { text } = translated(defaultDefinition, read.translation)
    for (const count of [0, 1, 22, 1e6]) assert.ok(fillNumbers(text, text.daily.streak, { count }))
    assert.match(translateLine(text, 'We ate buns.'), /buns/)
    // Whatever can be read can be brought up to date, and is then read again.
    writeFileSync(language.file, updatedFile(PHRASES, 'pl', 'Game', read.po.table))
    await readLanguage(language)
    return read.warnings.map(formatProblem)
  },
}
