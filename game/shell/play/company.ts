import type { Clear } from '../../core/mode.ts'
import type { GameLevel } from '../../game-level.ts'
import { Companion, isTight } from '../../views/companion.ts'
import { hasFace, rivalName } from '../../views/faces.ts'
import { Perches } from '../../views/perch.ts'
import type { StageLayout } from '../../views/stage.ts'
import type { Context } from '../context.ts'

/** The faces beside a game: the player's companion, and that of a rival whom the computer plays. */
export class Company {
  /** By player. */
  private readonly faces: Companion[]
  private readonly perches = new Perches()
  private tight = { played: -1, isTight: false }

  constructor(
    private readonly context: Context,
    private readonly level: GameLevel,
    private readonly levelKey: string | undefined,
  ) {
    this.faces = level.venue.players.map((player, index) => {
      const rival = player.control === 'computer' ? rivalName(player.strength) : undefined
      return new Companion(context, () => (index === 0 ? this.companion : rival))
    })
  }

  /** The chapter's, or else the game's. Where two people play, it takes no side. */
  get companion(): string | undefined {
    const { context, levelKey, level } = this
    const own = levelKey === undefined ? undefined : context.campaign.findByKey(levelKey)?.chapter.companion
    const who = own ?? context.definition.constants.companion
    return who && level.venue.players.at(1)?.control !== 'person' && hasFace(context, who) ? who : undefined
  }

  react(clears: readonly Clear[], player: number): void {
    for (const [side, face] of this.faces.entries()) {
      if (side === player) face.react(clears)
      else if (clears.length > 1) face.feel('sad')
    }
  }

  update(dt: number): void {
    const { game, stage, isOver, events } = this.level
    const { isMoving } = stage
    if (!isMoving && this.tight.played !== events.length) this.tight = { played: events.length, isTight: isTight(game) }
    for (const [side, face] of this.faces.entries()) {
      const outcome = (game.status === 'won') === (side === 0) ? 'won' : 'lost'
      face.update(dt, { isMoving, isTight: this.tight.isTight, outcome: isOver && !isMoving ? outcome : undefined })
    }
  }

  nextFrameIn(): number {
    return Math.min(...this.faces.map((face) => face.nextFrameIn()))
  }

  draw(layout: StageLayout, alpha: number): void {
    if (this.faces.some((face) => face.who())) this.perches.follow(this.context.canvas.bounds, layout)
    for (const [side, face] of this.faces.entries()) {
      const square = this.perches.squares.at(side)
      if (square) face.draw(square, alpha)
    }
  }

  describe(): { faces?: object[] } {
    const faces = this.faces.flatMap((face, side) => {
      const square = this.perches.squares.at(side)
      const place = square && this.context.canvas.toPixels(square)
      return face.who() ? [{ who: face.who(), mood: face.mood, ...place }] : []
    })
    return faces.length > 0 ? { faces } : {}
  }
}
