import { expect, test } from 'vitest'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { runnerOf } from '../../game/content/story/ink-runtime.ts'
import { Teller } from '../../game/content/story/teller.ts'
import { translateLine } from '../../game/content/story/translate.ts'
import { entryKey } from '../../game/core/translation.ts'
import { phrasesOf } from '../../game/tools/languages/phrases.ts'
import { storyOf } from '../../game/tools/story/index.ts'
import { gameWith, openAt, wordsOf } from './story.ts'

const linesOf = ({ folder, definition }) =>
  phrasesOf(folder.root, definition).flatMap(({ context, source }) => (context === 'story line' ? source : []))

/** A language that writes all but the placeholders in capitals. */
function shouting(game) {
  const shout = (source) => source.replace(/\{\w+\}|[^{]+/g, (part) => (part[0] === '{' ? part : part.toUpperCase()))
  return {
    language: { entries: Object.fromEntries(linesOf(game).map((one) => [entryKey('story line', one), [shout(one)]])) },
  }
}

const TANGLE = `VAR snack = "buns"
VAR hidden = "secret"
=== before_a ===
Tom (sad): We have {snack} and {1 + 1} cups. # backdrop: backdrop
It is {hidden == "secret": cold|warm} today.
{Once|Twice} more.
We walked <>
-> on
= on
to the gate.
* "Open it[."]," I said.
* [Wait.] We waited.
- -> END`

test('a translator gets whole sentences, in each form that they can take', () => {
  expect(linesOf(gameWith({ 'main.ink': TANGLE }).game).sort()).toEqual(
    [
      ...['We have {snack} and {value} cups.', 'It is cold today.', 'It is warm today.', 'Once more.', 'Twice more.'],
      ...['We walked', 'to the gate.', '"Open it."', '"Open it," I said.', 'Wait.', 'We waited.', 'buns'],
    ].sort(),
  )
})

test('variables, glue and choices come out translated', () => {
  const { game, teller } = gameWith({ 'main.ink': TANGLE })
  const told = teller()
  const first = told.begin('before_a', [])
  const said = [...wordsOf(first), ...first.choices, ...wordsOf(told.choose(0))]
  const text = shouting(game)
  expect(said).toContain('We walked to the gate.')
  expect(said.map((words) => translateLine(text, words))).toEqual(said.map((words) => words.toUpperCase()))
  expect(translateLine(text, 'Not in the file.')).toBe('Not in the file.')
})

test("all that the sample's story says, by either choice, is offered for translation", () => {
  const game = openAt(packageRoot)
  const [{ script, scenes }, offered] = [storyOf(game), linesOf(game)]
  const said = [0, 1].flatMap((choice) => {
    const teller = new Teller(script, runnerOf(script.ink))
    return [...scenes.keys()].flatMap((name) => {
      const passage = teller.start(name)
      return [
        ...wordsOf(passage),
        ...passage.choices,
        ...(passage.choices.length > 0 ? wordsOf(teller.choose(choice)) : []),
      ]
    })
  })
  expect([...new Set(said)].sort()).toEqual(offered.sort())
})
