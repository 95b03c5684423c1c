import { InputError } from '../../core/problems.ts'
import { lookUp } from '../../core/words.ts'
import type { InkRunner } from './ink-runner.ts'
import { scenesOf, STORY_LIMITS, type Passage, type Script } from './script.ts'

export interface Answer {
  readonly text: string
  readonly index: number
}

export interface ToldScene {
  readonly name: string
  readonly answers: readonly Answer[]
}

const THE_END: Passage = { lines: [], choices: [] }

/** The choice that an answer was, in a story that may have been reordered or reworded since. */
export function choiceFor({ text, index }: Answer, choices: readonly string[]): number {
  return choices[index] === text || !choices.includes(text)
    ? Math.min(index, choices.length - 1)
    : choices.indexOf(text)
}

/**
 * Tells a story, scene by scene. As a game is its record, the story's state is the answers given so far: it is found by
 * telling the earlier scenes again, so that no edit can make it unreadable. A fault of the story is an `InputError`.
 */
export class Teller {
  private told: { name: string; answers: Answer[] }[] = []
  private passage = THE_END

  constructor(
    private readonly script: Script,
    private readonly ink: InkRunner | undefined,
  ) {}

  /** In the scene that is being told. */
  get answers(): readonly Answer[] {
    return this.told.at(-1)?.answers ?? []
  }

  /** Starts a scene as it is after these. Those that are gone, or are broken now, are passed over. */
  begin(name: string, earlier: readonly ToldScene[]): Passage {
    const known = new Set(scenesOf(this.script))
    const wanted = earlier.filter((scene) => known.has(scene.name))
    const isOnTheWay = this.told.every((scene, index) => isSame(scene, wanted.at(index)))
    if (!isOnTheWay || this.told.length === 0 || this.passage.choices.length > 0) this.forget()
    for (const scene of wanted.slice(this.told.length)) this.recall(scene)
    return this.start(name)
  }

  /** Starts a scene after whatever was told last. */
  start(name: string): Passage {
    const knot = lookUp(this.script.knots, name)
    this.told.push({ name, answers: [] })
    this.passage = { ...THE_END, lines: lookUp(this.script.plain, name) ?? [] }
    return knot && this.ink ? (this.passage = this.ink.begin(knot)) : this.passage
  }

  choose(index: number): Passage {
    const count = this.told[this.told.length - 1].answers.push({ text: this.passage.choices[index], index })
    this.passage = THE_END
    const passage = this.ink?.choose(index) ?? THE_END
    return (this.passage = count < STORY_LIMITS.answers ? passage : { ...passage, choices: [] })
  }

  /** Goes to the end of the scene, by the first choice of each kind that has not been taken yet. */
  skip(): Passage {
    while (this.passage.choices.length > 0) {
      const taken = this.passage.choices.map((text) => this.answers.filter((answer) => answer.text === text).length)
      this.choose(taken.indexOf(Math.min(...taken)))
    }
    return THE_END
  }

  forget(): void {
    this.told = []
    this.ink?.reset()
  }

  private recall({ name, answers }: ToldScene): void {
    try {
      this.start(name)
      for (const answer of answers)
        if (this.passage.choices.length > 0) this.choose(choiceFor(answer, this.passage.choices))
      this.skip()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
    }
    this.told[this.told.length - 1].answers = [...answers]
  }
}

function isSame(one: ToldScene, other: ToldScene | undefined): boolean {
  const spelt = ({ answers }: ToldScene): string => answers.map(({ index, text }) => `${index} ${text}`).join('\n')
  return one.name === other?.name && spelt(one) === spelt(other)
}
