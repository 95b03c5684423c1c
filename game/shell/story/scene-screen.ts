import { Cutter } from '../../../engine/ui/layout.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import { sceneNameOf, type Occasion } from '../../content/story/occasions.ts'
import type { Line, Passage } from '../../content/story/script.ts'
import { choiceFor, type Teller } from '../../content/story/teller.ts'
import { translateLine } from '../../content/story/translate.ts'
import type { Ambience } from '../../core/ambience.ts'
import { InputError } from '../../core/problems.ts'
import type { Action } from '../../views/keys.ts'
import type { Context } from '../context.ts'
import { fittedRows, GAP } from '../frames.ts'
import { Screen } from '../screen.ts'
import { ambienceOf } from '../surroundings.ts'
import { SceneView } from './scene-view.ts'
import { chapterOf, loadStory, type LoadedStory } from './scenes.ts'

/** Tells scenes one after another, and then leaves. One that is read again changes nothing that is remembered. */
export class SceneScreen extends Screen {
  readonly name = 'scene'
  /** On a phone, one would lie over Skip. */
  override readonly holdsNotices = true
  private readonly view = new SceneView(this.context)
  private source = this.context.stories.load()
  private passage: Passage = { lines: [], choices: [] }
  private lineIndex = 0
  private backdrop: string | undefined

  /** Call `open` on it. */
  constructor(
    context: Context,
    private story: LoadedStory,
    private readonly occasions: Occasion[],
    private readonly then: () => void,
  ) {
    super(context)
  }

  override get ambience(): Ambience | undefined {
    const { context, occasions, backdrop } = this
    const key = occasions.length > 0 && 'level' in occasions[0] ? occasions[0].level : undefined
    const level = key === undefined ? undefined : context.campaign.findByKey(key)?.load()
    const place =
      level && !(level instanceof Error)
        ? ambienceOf(context, level, key)
        : occasions[0] && chapterOf(context.campaign, occasions[0])
    return { music: place?.music, colors: place?.colors, backdrop: backdrop ?? place?.backdrop }
  }

  override get isSettled(): boolean {
    return super.isSettled && !this.view.active
  }

  open(): void {
    this.context.navigator.push(this)
    this.begin()
  }

  widgets(): Widget[] {
    const { context, view } = this
    const { text } = context.definition
    const choices = this.choices.map((words) => translateLine(text, words))
    const layout = view.layOut(choices)
    const buttons = choices.map((words, index) => (rect: Widget['rect']) => {
      const press = (): void => this.tell(() => this.teller.choose(index))
      return view.choice(rect, words, { id: `choice-${index}`, press, disabled: view.isWriting })
    })
    const stage = new Cutter(context.canvas.bounds)
    stage.top(layout.skip.y + layout.skip.height + GAP)
    const next = { rect: stage.rest, draw: () => view.draw(layout, choices.length === 0) }
    return [
      choices.length > 0 && !view.isWriting ? next : { ...next, id: 'next', press: () => this.next() },
      ...fittedRows(context, this.controls.scroller, layout.choices, layout.choiceHeight, buttons),
      context.kit.button(layout.skip, { id: 'skip', label: text.story.skip, press: () => this.skip() }),
    ]
  }

  override act(action: Action): void {
    if (action === 'back' || action === 'pause') this.skip()
    else if (action === 'confirm' && !this.controls.focused) this.refocus()
    else if ((action === 'up' || action === 'down') && this.choices.length === 0) this.controls.cycle(1)
    else super.act(action)
  }

  override update(dt: number): void {
    const wasWriting = this.view.isWriting
    super.update(dt)
    this.view.update(dt)
    if (wasWriting && !this.view.isWriting) this.refocus()
    if (this.source !== this.context.stories.load()) this.reload()
  }

  override nextFrameIn(): number {
    return this.view.active ? 0 : super.nextFrameIn()
  }

  override describe(): object {
    const { text } = this.context.definition
    const choices = this.choices.map((words) => translateLine(text, words))
    return { scene: this.sceneName, ...this.view.describe(), choices }
  }

  private get teller(): Teller {
    return this.story.teller
  }

  private get sceneName(): string {
    return sceneNameOf(this.occasions[0])
  }

  /** They come with the last line before them. */
  private get choices(): readonly string[] {
    return this.lineIndex >= this.passage.lines.length - 1 ? this.passage.choices : []
  }

  private begin(): void {
    const { scenes } = this.context.storage.story
    const place = scenes.findIndex(({ name }) => name === this.sceneName)
    this.backdrop = undefined
    this.view.clear()
    this.tell(() => this.teller.begin(this.sceneName, place < 0 ? scenes : scenes.slice(0, place)))
  }

  /** A scene that fails is not counted as seen, so it comes again once it is mended. */
  private tell(advance: () => Passage): void {
    try {
      this.passage = advance()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      this.context.report(`${this.sceneName}: ${error.message}`)
      return this.goOn()
    }
    const { lines, choices } = this.passage
    this.lineIndex = 0
    if (lines.length > 0) this.show(lines[0])
    else if (choices.length > 0) this.refocus()
    else this.finish()
  }

  private show(line: Line): void {
    this.backdrop = line.backdrop ?? this.backdrop
    this.view.show(line)
    this.refocus()
  }

  /** A scene that is read again offers first what was answered then. */
  private refocus(): void {
    const { choices, view } = this
    if (choices.length === 0 || view.isWriting) return this.controls.focus('next')
    const seen = this.context.storage.story.scenes.find(({ name }) => name === this.sceneName)
    const earlier = seen?.answers.at(this.teller.answers.length)
    this.controls.focus(`choice-${earlier ? choiceFor(earlier, choices) : 0}`)
  }

  private next(): void {
    const { view, passage } = this
    if (view.isWriting) {
      view.finishWriting()
      this.refocus()
    } else if (this.lineIndex + 1 < passage.lines.length) this.show(passage.lines[++this.lineIndex])
    else this.finish()
  }

  private skip(): void {
    const { navigator } = this.context
    while (navigator.top === this && this.occasions.length > 0) this.tell(() => this.teller.skip())
  }

  private finish(): void {
    if (this.story.scenes.includes(this.sceneName)) this.context.storage.story.add(this.sceneName, this.teller.answers)
    this.goOn()
  }

  private goOn(): void {
    if (this.occasions.length > 1) {
      this.occasions.shift()
      return this.begin()
    }
    this.context.navigator.pop()
    this.then()
  }

  /** The writer has saved a file, and sees the scene from its start. */
  private reload(): void {
    this.source = this.context.stories.load()
    void this.source.then(
      async () => {
        this.story = (await loadStory(this.context)) ?? this.story
        if (this.context.navigator.top === this) this.begin()
      },
      // The strip at the top of the window says what is wrong.
      () => undefined,
    )
  }
}
