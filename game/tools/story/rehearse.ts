import { InkRunner } from '../../content/story/ink-runner.ts'
import { STORY_LIMITS } from '../../content/story/script.ts'
import { Teller } from '../../content/story/teller.ts'
import { InputError, type Problem } from '../../core/problems.ts'
import { Random } from '../../core/random.ts'
import type { CompiledStory } from './compile.ts'

const MOST_READINGS = 64
/** Reading stops after so many in which no choice was new. */
const IDLE_READINGS = 8
const MOST_PROBLEMS = 10

/** Reads the story through several times, each time by the choices least taken, to meet what only fails as it runs. */
export function rehearse({ script, scenes, ink }: CompiledStory, order: readonly string[]): Problem[] {
  if (!ink) return []
  const teller = new Teller(script, new InkRunner(ink.story))
  const random = new Random(1)
  const taken = new Map<string, number>()
  const faults = new Map<string, string>()
  const ended = new Set<string>()

  const read = (name: string): void => {
    for (let { choices } = teller.start(name); choices.length > 0;) {
      const counts = choices.map((text) => taken.get(`${name} ${text}`) ?? 0)
      const rarest = counts.flatMap((count, index) => (count <= Math.min(...counts) ? [index] : []))
      const index = counts.includes(0) ? rarest[random.below(rarest.length)] : random.below(choices.length)
      taken.set(`${name} ${choices[index]}`, counts[index] + 1)
      choices = teller.choose(index).choices
    }
    if (teller.answers.length < STORY_LIMITS.answers) ended.add(name)
  }

  for (let reading = 0, idle = 0; reading < MOST_READINGS && idle < IDLE_READINGS; reading++) {
    const known = taken.size
    for (const [index, name] of order.entries()) {
      try {
        if (index === 0) teller.forget()
        if (!faults.has(name) && faults.size < MOST_PROBLEMS) read(name)
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        faults.set(name, error.message)
      }
    }
    if (taken.size === 0) break
    idle = taken.size > known ? 0 : idle + 1
  }
  const endless = `this scene never ends: after ${STORY_LIMITS.answers} answers it still asks; give it a way out`
  for (const name of order)
    if (!ended.has(name) && !faults.has(name) && faults.size < MOST_PROBLEMS) faults.set(name, endless)
  return [...faults].map(([name, message]) => ink.problemOf(message, scenes.get(name)))
}
