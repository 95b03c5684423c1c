import type { Story } from 'inkjs/types'
import { messageOf } from '../../../engine/errors.ts'
import { InputError } from '../../core/problems.ts'
import { readLine, spokenLines } from './lines.ts'
import { STORY_LIMITS, type Line, type Passage } from './script.ts'

/** Ink asks for `-> END` at the end of a knot. A scene that lacks it just ends. */
const LOOSE_END = /ran out of content/
/** Starts a message where the lines of the files are not known. */
const POINTER = /^RUNTIME ERROR: (?!')(\(.*?\): )?/
const ERROR_TYPE = 2
const ENDLESS = 'this scene never ends'
/** Text that doubles in a loop would fill the memory long before the steps ran out. */
const LONGEST_VALUE = 10_000
const MOST_FRAGMENTS = 1000

/** Runs the knots of an Ink story, within limits. Whatever goes wrong is an `InputError`, in Ink's words. */
export class InkRunner {
  private steps = 0
  private faults: string[] = []

  constructor(private readonly story: Story) {
    story.allowExternalFunctionFallbacks = true
    story.onError = (message, type) => {
      if (Number(type) === ERROR_TYPE && !LOOSE_END.test(message)) this.faults.push(message)
    }
    // Ink's own way to stop early goes by the clock, which would give slow computers another story.
    const step = story.ContinueSingleStep.bind(story)
    story.ContinueSingleStep = () => {
      this.guard()
      try {
        return step()
      } catch (error) {
        // Ink tidies up, and names the line, only after an error of its own kind.
        return story.Error(messageOf(error))
      }
    }
  }

  /** Forgets all that has been told. Shuffles come out as they did before. */
  reset(): void {
    this.run(() => this.story.ResetState())
    this.story.state.storySeed = 1
  }

  begin(knot: string): Passage {
    // A scene that failed may have left values there.
    this.story.state.evaluationStack.length = 0
    return this.run(() => (this.story.ChoosePathString(knot), this.readOn()))
  }

  choose(index: number): Passage {
    return this.run(() => (this.story.ChooseChoiceIndex(index), this.readOn()))
  }

  private run<T>(work: () => T): T {
    this.steps = 0
    this.faults = []
    this.story.ResetErrors()
    try {
      const outcome = work()
      if (this.faults.length === 0) return outcome
    } catch (error) {
      this.faults.push(messageOf(error))
    }
    throw new InputError(this.faults[0].replace(POINTER, ''))
  }

  private readOn(): Passage {
    const { story } = this
    const lines: Line[] = []
    while (story.canContinue) {
      if (lines.length >= STORY_LIMITS.lines) {
        story.AddError(`${ENDLESS}: it has over ${STORY_LIMITS.lines} lines with no choice; look for a loop`)
        throw new Error(story.currentErrors?.[0])
      }
      lines.push(readLine(story.Continue() ?? '', story.currentTags ?? []))
    }
    const passage = { lines: spokenLines(lines), choices: story.currentChoices.map(({ text }) => readLine(text).words) }
    if ([...passage.choices, ...lines.map(({ words }) => words)].some(({ length }) => length > STORY_LIMITS.characters))
      throw new Error(`a line of this scene comes to over ${STORY_LIMITS.characters} characters; part it in two`)
    return passage
  }

  private guard(): void {
    const { story } = this
    const { evaluationStack, outputStream } = story.state
    const { value } = Object(evaluationStack.at(-1))
    if (++this.steps > STORY_LIMITS.steps)
      story.Error(`${ENDLESS}: it takes over ${STORY_LIMITS.steps} steps with no choice; look for a loop`)
    if (outputStream.length > MOST_FRAGMENTS || (typeof value === 'string' && value.length > LONGEST_VALUE))
      story.Error(`${ENDLESS}: a text in it grows and grows; look for a loop`)
  }
}
