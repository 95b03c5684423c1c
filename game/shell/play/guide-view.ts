import { easeInOut, progressOf, thereAndBack, Tween } from '../../../engine/animation/tween.ts'
import { around, centerOf, clamp, contains, inset, mix, type Point, type Rect } from '../../../engine/geometry.ts'
import { Cutter } from '../../../engine/ui/layout.ts'
import { translate } from '../../core/words.ts'
import { drawFace } from '../../views/faces.ts'
import type { Pointing } from '../../views/stage.ts'
import type { Context } from '../context.ts'
import { withKeyNames } from '../key-names.ts'

const FADE_SECONDS = 0.25
/** The hand shows the move so often and then rests, so that a board left alone draws nothing. */
const ROUNDS = 6
const ROUND = { press: 0.35, perCell: 0.45, rest: 0.55 }
const HAND = 84
const BUBBLE = { width: 560, face: 104, padding: 18, gap: 22 }

/** Dims all but a guided move, shows it with a hand, and says its line. */
export class GuideView {
  private readonly fade = new Tween(0, FADE_SECONDS)
  private age = 0
  /** Seconds that the hand takes to show the move once. */
  private round = 1

  constructor(private readonly context: Context) {}

  get active(): boolean {
    return this.fade.active || (this.fade.target > 0 && this.rounds < ROUNDS)
  }

  /** From 0 to 1. */
  get presence(): number {
    return this.fade.value
  }

  hide(): void {
    this.fade.jumpTo(0)
  }

  pointAgain(): void {
    this.age = 0
  }

  update(dt: number, isShown: boolean): void {
    this.fade.update(dt)
    this.age = this.fade.target > 0 ? this.age + dt : 0
    this.fade.easeTo(Number(isShown))
  }

  draw(pointing: Pointing, words: string, speaker: string | undefined): void {
    const { canvas, definition } = this.context
    canvas.group({ alpha: this.presence }, () => {
      for (const rect of allBut(canvas.bounds, pointing.lit)) canvas.fill(rect, definition.constants.colors.veil)
      for (const rect of pointing.framed) canvas.frame(definition.textures.focus, inset(rect, 1), 18)
      if (words)
        this.drawBubble(withKeyNames(this.context, translate(definition.text, 'level guide', words)), pointing, speaker)
      if (this.fade.target > 0) this.drawHand(pointing.path)
    })
  }

  private get rounds(): number {
    return this.context.settings.reducedMotion ? ROUNDS : this.age / this.round
  }

  private drawHand(path: readonly Point[]): void {
    const { canvas, definition } = this.context
    const travel = ROUND.perCell * Math.sqrt(path.length - 1)
    this.round = ROUND.press + travel + ROUND.rest
    const { rounds } = this
    const time = rounds < ROUNDS ? this.age % this.round : 0
    const along = easeInOut(progressOf(time, ROUND.press, travel)) * (path.length - 1)
    const [from, to] = [path[Math.floor(along)], path[Math.ceil(along)]]
    const scale = 1 - 0.16 * thereAndBack(progressOf(time, 0, ROUND.press))
    const alpha = travel > 0 ? 1 - progressOf(time, ROUND.press + travel + ROUND.rest / 2, ROUND.rest / 2) : 1
    // The fingertip is up and to the left of the picture's middle.
    const x = mix(from.x, to.x, along % 1) + HAND * 0.2 * canvas.rightward
    canvas.picture(definition.textures.hand, { x, y: mix(from.y, to.y, along % 1) + HAND * 0.42 }, HAND, {
      scale,
      alpha,
    })
  }

  /** Over the move, or else under it, beside it, or wherever it hides least. */
  private drawBubble(words: string, { lit, path }: Pointing, speaker: string | undefined): void {
    const { canvas, kit, definition } = this.context
    const frame = inset(canvas.bounds, 10)
    const [move, size] = [boundsOf(lit), definition.constants.textSizes.body + 1]
    const face = speaker ? BUBBLE.face : 0
    const sized = (room: number): { width: number; height: number } => {
      const text = canvas.measure(words, size, Math.min(BUBBLE.width, room) - face - 2 * BUBBLE.padding - 8)
      return {
        width: text.width + face + 2 * BUBBLE.padding + 8,
        height: Math.max(text.height, face - 20) + 2 * BUBBLE.padding,
      }
    }
    const [wide, narrow] = [sized(frame.width), sized(Math.max(300, move.x - frame.x - BUBBLE.gap))]
    const x = clamp(centerOf(move).x - wide.width / 2, frame.x, frame.x + frame.width - wide.width)
    const places = [
      { ...wide, x, y: move.y - BUBBLE.gap - wide.height },
      { ...wide, x, y: move.y + move.height + HAND * 0.6 },
      { ...narrow, x: move.x - BUBBLE.gap - narrow.width, y: centerOf(move).y - narrow.height / 2 },
    ]
    const fits = ({ x, y, height }: Rect): boolean =>
      x >= frame.x && y >= frame.y && y + height <= frame.y + frame.height
    const isHigh = path[path.length - 1].y < centerOf(frame).y
    const bubble = places.find(fits) ?? { ...wide, x, y: isHigh ? frame.y + frame.height - wide.height : frame.y }
    const cut = new Cutter(inset(bubble, BUBBLE.padding))
    canvas.frame(definition.textures.panel, bubble, 26)
    const portrait = around(centerOf(cut.left(face)), face)
    if (speaker)
      drawFace(
        this.context,
        { who: speaker, mood: 'happy' },
        { x: centerOf(portrait).x - 6, y: centerOf(portrait).y - 2 },
        face,
      )
    kit.write(words, cut.rest, { size, lines: Infinity, align: speaker ? 'left' : 'center' })
  }
}

function boundsOf(rects: readonly Rect[]): Rect {
  const [x, y] = [Math.min(...rects.map(({ x }) => x)), Math.min(...rects.map(({ y }) => y))]
  const [right, foot] = [Math.max(...rects.map((r) => r.x + r.width)), Math.max(...rects.map((r) => r.y + r.height))]
  return { x, y, width: right - x, height: foot - y }
}

/** Rectangles that cover all of `whole` but its holes, and never one another. */
function allBut(whole: Rect, holes: readonly Rect[]): Rect[] {
  const spans = (edges: number[]): [number, number][] =>
    [...new Set(edges)].sort((a, b) => a - b).flatMap((edge, index, all) => (index > 0 ? [[all[index - 1], edge]] : []))
  const all = [whole, ...holes]
  const across = spans(all.flatMap(({ x, width }) => [x, x + width]))
  return spans(all.flatMap(({ y, height }) => [y, y + height]))
    .flatMap(([y, foot]) => across.map(([x, right]) => ({ x, y, width: right - x, height: foot - y })))
    .filter((rect) => !holes.some((hole) => contains(hole, centerOf(rect))))
}
