import assert from 'node:assert/strict'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { runnerOf } from '../../game/content/story/ink-runtime.ts'
import { scenesOf } from '../../game/content/story/script.ts'
import { Teller } from '../../game/content/story/teller.ts'
import { formatProblem, isError } from '../../game/core/problems.ts'
import { compileStory } from '../../game/tools/story/compile.ts'
import { rehearse } from '../../game/tools/story/rehearse.ts'
import { damagedText } from './damage.ts'
import type { Target } from './target.ts'

const INK = `VAR snack = "nothing"
LIST moods = calm, (glad)
=== before_a ===
Wren (think): What shall we pack? # backdrop: dusk
* [Buns.] -> aside ->
  ~ snack = snack + " but buns"
+ {twice(2) > 3} A turnip[?]! <>
- (off) {&Off|On} we go, {moods}.
-> END
= aside
Pip: Yum. /* a note */
->->
=== after_a ===
{ snack == "nothing":
  - else: We ate {snack}.
}
-> END
=== function twice(n) ===
~ return 2 * n`

const INK_SCRAPS = [
  ...'{}()[]|*+-~=/\\<>!',
  ...[
    '-> ',
    '-> off',
    '<- before_a\n',
    '/*',
    '{a:\n',
    '{1:\n-',
    '\n* ',
    '\n- ',
    'twice(',
    ' / 0',
    '+1',
    'not ',
    '\nINCLUDE a.ink\n',
  ],
]

const PLAIN = `// A note
Pip (happy): It's 10:30! # backdrop: dusk
: Far off: a bang.
Old Wren：Hello # sad`

/** What `check` lets through is told to its end, as a player's copy tells it. */
function storyFile(name: string, inputs: Target['inputs']): Target {
  return {
    inputs,
    read(input, root) {
      mkdirSync(join(root, 'story'), { recursive: true })
      writeFileSync(join(root, 'story', name), input)
      const story = compileStory(nodeFiles, root)
      const { script } = story
      const problems = story.problems.some(isError) ? story.problems : rehearse(story, scenesOf(script))
      if (problems.length > 0) return problems.map(formatProblem)
      const teller = new Teller(script, script.ink ? runnerOf(script.ink) : undefined)
      for (const scene of scenesOf(script)) {
        for (const { words } of teller.start(scene).lines) assert.match(words, /^[^\n]{1,400}$/)
        teller.skip()
      }
      return []
    },
  }
}

export const ink = storyFile('a.ink', damagedText([INK], INK_SCRAPS))
export const scenes = storyFile('before-a.txt', damagedText([PLAIN], [...'(){}', '# mood: ', '\nPip: Hi', '//', 'a ']))
