import type { ButtonSpec } from '../../../engine/ui/kit.ts'
import type { Widget } from '../../../engine/ui/widget.ts'
import { fill, fillNumbers, formatNumber, translate } from '../../core/words.ts'
import type { HighScore } from '../../storage/progress.ts'
import { isNear, shortfallsOf, type Brief } from '../../views/brief.ts'
import { endingWords } from '../../views/looks.ts'
import { withCatalog } from '../../views/with-catalog.ts'
import type { Context } from '../context.ts'
import { nextOpen } from '../journey/way.ts'
import type { GameInPlay, Honors } from '../navigator.ts'
import { duelFrame, type Duel } from './duel.ts'
import { EndDialog } from './end-dialog.ts'
import { briefOf, endingOf } from './facts.ts'
import { drawHighScores, highScoresHeight } from './high-scores.ts'
import { duelOf } from './rivals.ts'
import { drawnRow, rowDialog, shortfallRow, type Row } from './row-dialog.ts'

const HEIGHTS = { stars: 124, score: 62, points: 26, note: 32, verdict: 58 }

/** The won and lost states. */
export class ResultDialog extends EndDialog {
  readonly name: string
  /** The name of the level that follows. */
  private readonly next: string | undefined
  private readonly highScores: HighScore[] | undefined
  private readonly duel: Duel | undefined

  constructor(
    context: Context,
    private readonly play: GameInPlay,
    private readonly honors: Honors,
  ) {
    super(context, context.modes[play.session.level.mode].steers || play.session.game.ending === 'time')
    const { levelKey, extra } = play.playState
    this.name = play.session.game.status
    this.duel = duelOf(context, play.session, extra)
    this.next = this.name === 'won' && levelKey !== undefined ? this.levelAfter(levelKey) : undefined
    this.highScores = typeof extra?.table === 'string' ? context.storage.progress.highScores(extra.table) : undefined
  }

  private get isHappy(): boolean {
    if (this.duel) return this.duel.isHappy
    return this.highScores ? this.honors.rank !== undefined : this.name === 'won'
  }

  override enter(): void {
    super.enter()
    this.celebration.start(this.isHappy, this.highScores || this.duel ? 0 : this.play.session.game.stars)
  }

  override describe(): object {
    const { stars, score } = this.play.session.game
    const { bonus, nextStar } = this.name === 'won' ? this.brief : { bonus: undefined, nextStar: undefined }
    const shortfalls = this.hasFallenShort ? shortfallsOf(this.brief) : undefined
    return {
      stars,
      score,
      message: this.verdict(),
      title: this.duel?.title,
      heading: this.title,
      bonus,
      nextStar,
      shortfalls,
    }
  }

  protected content(): Widget[] {
    const { context, duel } = this
    return duel ? duelFrame(context, duel, this.buttons()) : rowDialog(context, this.title, this.rows(), this.buttons())
  }

  protected override goBack(): void {
    const { levelKey } = this.play.playState
    const { to } = this.context.navigator
    if (this.name === 'won' && levelKey !== undefined) to.onward(levelKey, 'levels')
    else to.menu(levelKey)
  }

  private get brief(): Brief {
    return briefOf(this.context, this.play.session)
  }

  private get hasFallenShort(): boolean {
    return this.name === 'lost' && !this.duel && !this.highScores && shortfallsOf(this.brief).length > 0
  }

  private get title(): string {
    const { result } = this.context.definition.text
    if (this.highScores) return result.over
    if (this.name === 'won') return result.won
    return this.hasFallenShort && isNear(this.brief) && this.play.session.game.ending !== 'resigned'
      ? result.near
      : result.lost
  }

  private rows(): Row[] {
    const { context, highScores, honors, brief } = this
    const { kit, definition } = context
    const { constants, text } = definition
    const { colors, textSizes } = constants
    const { score } = this.play.session.game
    const line = (height: number, words: string | undefined, size: number, color: string, lines = 1): Row[] =>
      words ? [[height, (rect) => kit.label(rect, words, { size, color, lines })]] : []
    const points = [
      ...line(HEIGHTS.score, formatNumber(text, score), textSizes.counter, colors.accent),
      ...(honors.isBest
        ? line(HEIGHTS.points, text.result.newBest, textSizes.small, colors.good)
        : line(HEIGHTS.points, fillNumbers(text, text.result.points, { score }), textSizes.small, colors.dimText)),
    ]
    const verdict = line(HEIGHTS.verdict, this.verdict(), textSizes.body, colors.text, 2)
    if (highScores) {
      const table = drawnRow(highScoresHeight(highScores), (rect) =>
        drawHighScores(context, rect, highScores, honors.rank),
      )
      return [...points, ...verdict, table]
    }
    if (this.hasFallenShort) return [shortfallRow(context, brief), ...points, ...verdict]
    const notes = [
      ...line(HEIGHTS.note, brief.bonus, textSizes.body, colors.good),
      ...line(HEIGHTS.note, brief.nextStar, textSizes.small, colors.dimText),
    ]
    const stars = drawnRow(HEIGHTS.stars, (rect) => this.celebration.drawStars(rect))
    return [stars, ...points, ...(this.name === 'won' ? notes : []), ...verdict]
  }

  private levelAfter(key: string): string | undefined {
    this.context.readCampaign()
    const level = nextOpen(this.context, key)?.load()
    return level instanceof Error ? undefined : level?.name
  }

  private verdict(): string {
    const { text } = this.context.definition
    if (this.next !== undefined) return fill(text.result.goOn, { level: translate(text, 'level name', this.next) })
    const { session } = this.play
    const { definition } = withCatalog(this.context, session.level.catalog)
    return this.duel?.verdict ?? endingWords(definition, endingOf(this.context, session))
  }

  private buttons(): ButtonSpec[][] {
    const { text, textures } = this.context.definition
    const { context, play, next } = this
    const { icons } = textures
    const { levelKey } = play.playState
    const undo = (): void => {
      context.navigator.pop()
      play.undo()
    }
    const again = {
      id: 'again',
      label: text.result.again,
      icon: icons.restart,
      primary: next === undefined,
      press: () => play.restart(context.newSeed()),
    }
    const goOn = next !== undefined &&
      levelKey !== undefined && {
        id: 'next',
        label: text.result.next,
        icon: icons.next,
        primary: true,
        press: () => context.navigator.to.onward(levelKey, 'next'),
      }
    const mayUndo = this.name === 'lost' && play.session.canUndo && play.session.game.ending !== 'time'
    const leave = levelKey === undefined ? text.result.menu : text.levels.title
    return [
      goOn
        ? [goOn, again]
        : mayUndo
          ? [again, { id: 'undo', label: text.actions.undo, icon: icons.undo, press: undo }]
          : [again],
      [
        {
          id: 'replay',
          label: text.result.replay,
          icon: icons.replay,
          press: () => context.navigator.to.replay(play.session, play.playState.extra),
        },
        { id: 'leave', label: leave, icon: icons.levels, press: () => this.goBack() },
      ],
    ]
  }
}
