import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { loadDefinition } from '../../game/content/constants/load.ts'
import { runnerOf } from '../../game/content/story/ink-runtime.ts'
import { Teller } from '../../game/content/story/teller.ts'
import { formatProblem } from '../../game/core/problems.ts'
import { gameAt } from '../../game/tools/find-game.ts'
import { storyOf, storyProblems } from '../../game/tools/story/index.ts'
import { memoryBox } from '../screens/driver.ts'
import { EASY } from '../screens/moves.ts'

export const openAt = (root) => ({ folder: gameAt(root), definition: loadDefinition(nodeFiles, root).definition })

/** A game of the levels `a` and `b` in the chapter `hills`, with these files in its story folder. */
export function gameWith(story, box = memoryBox()) {
  for (const name of ['1-a', '2-b']) box.write(`levels/1 Hills/${name}.lvl`, EASY)
  for (const [name, content] of Object.entries(story)) box.write(`story/${name}`, content)
  const game = openAt(box.root)
  return {
    box,
    game,
    problems: () =>
      storyProblems(game).map((problem) => formatProblem(problem).replaceAll('\\', '/').split('/story/')[1]),
    /** As a player's copy has it. */
    teller() {
      const { script } = storyOf(game)
      return new Teller(script, script.ink ? runnerOf(script.ink) : undefined)
    },
  }
}

export const wordsOf = ({ lines }) => lines.map(({ words }) => words)

export const PICNIC = `VAR snack = "nothing"
=== before_a ===
What shall we pack?
* [Buns.]
  ~ snack = "buns"
* [A turnip.]
  ~ snack = "turnip"
- Off we go.
-> END
=== after_a ===
We ate {snack}.
-> END`
