import { progressOf, thereAndBack, Tween } from '../../../engine/animation/tween.ts'
import { around, centerOf, clamp, inset, mix, type Rect } from '../../../engine/geometry.ts'
import { Cutter } from '../../../engine/ui/layout.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import type { Line } from '../../content/story/script.ts'
import { translateLine } from '../../content/story/translate.ts'
import { translate } from '../../core/words.ts'
import { drawFace, hasFace } from '../../views/faces.ts'
import type { Context } from '../context.ts'
import { buttonHeightOf, GAP } from '../frames.ts'

interface Actor {
  who: string
  mood?: string
  /** From 0, off the stage, to 1. */
  entrance: Tween
  /** 1 while they speak. */
  light: Tween
}

interface SceneLayout {
  box: Rect
  words: Rect
  choices: Rect
  choiceHeight: number
  skip: Rect
}

const WIDTH = 880
const PADDING = 30
const LARGEST_FACE = 330
const MOVE_SECONDS = 0.3
const HOP = 16
/** The edge of the text fades in over so many strips, each this wide. */
const EDGE = { strips: 4, width: 16 }

/** A scene on the screen: two who face each other, over a box in which the words come in. */
export class SceneView {
  private line: Line = { words: '' }
  private actors: (Actor | undefined)[] = []
  private lastSide = 1
  /** Seconds since the line began. */
  private age = Infinity
  private boxHeight: Tween | undefined

  constructor(private readonly context: Context) {}

  get isWriting(): boolean {
    return this.age < this.writingSeconds
  }

  get active(): boolean {
    const tweens = [this.boxHeight, ...this.actors.flatMap((actor) => [actor?.entrance, actor?.light])]
    return this.age < this.writingSeconds + MOVE_SECONDS || tweens.some((tween) => tween?.active)
  }

  clear(): void {
    this.line = { words: '' }
    this.actors = []
    this.lastSide = 1
  }

  /** A newcomer takes the place of whoever did not speak last. */
  show(line: Line): void {
    const { speaker: who, mood } = line
    const { actors, context } = this
    this.line = line
    this.age = 0
    if (who !== undefined && hasFace(context, who)) {
      const known = actors.findIndex((actor) => actor?.who === who)
      const side = (this.lastSide = known < 0 ? 1 - this.lastSide : known)
      const tween = (): Tween => new Tween(0, MOVE_SECONDS)
      actors[side] = { entrance: tween().easeTo(1), light: tween(), ...(known >= 0 && actors[side]), who, mood }
    }
    for (const actor of actors) actor?.light.easeTo(Number(actor.who === who))
    if (context.settings.reducedMotion) this.update(Infinity)
  }

  finishWriting(): void {
    this.age = Math.max(this.age, this.writingSeconds)
  }

  update(dt: number): void {
    this.age += dt
    this.boxHeight?.update(dt)
    for (const actor of this.actors) for (const tween of [actor?.entrance, actor?.light]) tween?.update(dt)
  }

  layOut(choices: readonly string[]): SceneLayout {
    const { canvas, definition, settings } = this.context
    const { textSizes } = definition.constants
    const frame = inset(canvas.bounds, 14)
    const width = Math.min(WIDTH, frame.width)
    const heightOf = (text: string, size: number, room: number): number => canvas.measure(text, size, room).height
    const tallest = Math.max(0, ...choices.map((text) => heightOf(text, textSizes.body, width - 2 * PADDING - 40)))
    const choiceHeight = Math.max(buttonHeightOf(this.context), tallest + 18)
    const written = heightOf(this.words, textSizes.button, width - 2 * PADDING)
    const wordsHeight = clamp(written, choices.length > 0 ? 40 : 104, frame.height * 0.4)
    const wanted = 2 * PADDING + 14 + wordsHeight + choices.length * (choiceHeight + GAP)
    const height = Math.min(wanted, frame.height - 100)
    this.boxHeight ??= new Tween(height, MOVE_SECONDS)
    this.boxHeight[settings.reducedMotion ? 'jumpTo' : 'easeTo'](height)
    // In a tall window the box stands clear of the foot, nearer to the eye and the thumb.
    const foot = frame.y + frame.height - clamp(frame.height - 780, 0, 110)
    const shown = this.boxHeight.value
    const box = { x: centerOf(frame).x - width / 2, y: foot - shown, width, height: shown }
    const cut = new Cutter(inset({ ...box, y: box.y + 14, height: height - 14 }, PADDING), GAP)
    const words = cut.top(wordsHeight)
    const skipWidth = canvas.measure(definition.text.story.skip, textSizes.button).width + 56
    const skip = new Cutter(new Cutter(frame).top(canvas.touchable(52))).right(skipWidth)
    return { box, words, choices: cut.rest, choiceHeight, skip }
  }

  /** It shows once the line before it is written. */
  choice(rect: Rect, words: string, behavior: Omit<Widget, 'rect' | 'draw'>): Widget {
    const { kit, canvas } = this.context
    const card = kit.card(rect, behavior, () => kit.write(words, inset(rect, 20, 6), { lines: Infinity }))
    const alpha = progressOf(this.age, this.writingSeconds, MOVE_SECONDS)
    return { ...card, draw: (state) => canvas.group({ alpha }, () => card.draw(state)) }
  }

  draw({ box, words }: SceneLayout, goesOn: boolean): void {
    const { canvas, kit, definition } = this.context
    const { colors, textSizes } = definition.constants
    this.actors.forEach((actor, side) => actor && this.drawActor(actor, side, box))
    canvas.frame(definition.textures.panel, box, 30)
    const { speaker } = this
    if (speaker) {
      const width = Math.min(box.width - 60, canvas.measure(speaker, textSizes.button).width + 56)
      const isOnFarSide = this.actors[1]?.who === this.line.speaker
      const plate = { x: box.x + (isOnFarSide ? box.width - width - 30 : 30), y: box.y - 22, width, height: 48 }
      canvas.frame(definition.textures.pill, plate, 24, { color: colors.accent })
      kit.write(speaker, inset(plate, 14, 2), { size: textSizes.button, color: colors.ink })
    }
    this.drawWords(words)
    const alpha = goesOn ? progressOf(this.age, this.writingSeconds, MOVE_SECONDS) : 0
    const corner = { x: box.x + box.width - 40 + 8 * alpha, y: box.y + box.height - 32 }
    canvas.signpost(definition.textures.icons.next, corner, 30, { color: colors.accent, alpha })
  }

  describe(): object {
    const { speaker, words, line } = this
    return { speaker, mood: line.mood, words, faces: this.actors.map((actor) => actor?.who) }
  }

  private get words(): string {
    return translateLine(this.context.definition.text, this.line.words)
  }

  private get speaker(): string | undefined {
    const { speaker } = this.line
    return speaker && translate(this.context.definition.text, 'story speaker', speaker)
  }

  private get writingSeconds(): number {
    const { definition, settings } = this.context
    return (this.line.words.length * definition.constants.timings.storyLetter) / settings.animationSpeed
  }

  private drawActor(actor: Actor, side: number, box: Rect): void {
    const size = Math.min(LARGEST_FACE, box.width * 0.52, box.y + 10)
    const [outward, entrance, light] = [side === 0 ? -1 : 1, actor.entrance.value, actor.light.value]
    const hop = actor.light.target * HOP * thereAndBack(progressOf(this.age, 0, MOVE_SECONDS))
    const drawn = size * mix(0.88, 1, light)
    const x = centerOf(box).x + outward * (box.width / 2 - size / 2 + 70 * (1 - entrance))
    const shade = Math.round(mix(150, 255, light)).toString(16)
    const center = { x, y: box.y - drawn * 0.42 - hop }
    drawFace(this.context, actor, center, drawn, { alpha: entrance, color: `#${shade.repeat(3)}` })
  }

  /** The words are laid out whole and uncovered line by line, so that none jumps as the next comes. */
  private drawWords(rect: Rect): void {
    const { canvas, kit, definition } = this.context
    const { colors, textSizes } = definition.constants
    const { words } = this
    const size = textSizes.button
    const color = this.line.speaker ? colors.text : colors.dimText
    const write = (alpha = 1): void =>
      kit.write(words, rect, { size, color, alpha, align: 'left', valign: 'top', lines: Infinity })
    if (!this.isWriting) return write()
    const [oneLine, wrapped] = [canvas.measure(words, size), canvas.measure(words, size, rect.width)]
    const rows = Math.round(wrapped.height / oneLine.height)
    const length = Math.min(oneLine.width * 1.1 + EDGE.strips * EDGE.width, rows * rect.width)
    const reach = (length * this.age) / this.writingSeconds
    const [done, height] = [Math.floor(reach / rect.width), Math.min(wrapped.height, rect.height) / rows]
    const row = { ...rect, y: rect.y + done * height, height }
    const edge = (reach % rect.width) - EDGE.strips * EDGE.width
    canvas.clipped({ ...rect, height: done * height }, write)
    canvas.clipped({ ...row, width: Math.max(0, edge) }, write)
    for (let strip = 0; strip < EDGE.strips; strip++) {
      const middle = { x: rect.x + edge + (strip + 0.5) * EDGE.width, y: centerOf(row).y }
      canvas.clipped(around(middle, EDGE.width, height), () => write(1 - (strip + 1) / (EDGE.strips + 1)))
    }
  }
}
