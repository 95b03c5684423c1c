import { Random } from '../../core/random.ts'
import type { ViewContext } from '../../views/context.ts'
import type { Grid } from '../../views/grid.ts'
import { wellBot } from '../bots/index.ts'
import type { WellGame } from '../rules/game.ts'
import type { FallingBlock } from '../rules/shape.ts'
import { drawSprites, type Painter } from './look.ts'

/** Shows where the expert would put the block in hand, when asked or when the player has sat still for a while. */
export class Hints {
  /** It lasts for as long as its block is in hand. */
  move: string | undefined
  private block: FallingBlock | undefined
  private idle = 0

  constructor(
    private readonly context: ViewContext,
    private readonly game: WellGame,
  ) {}

  /** Its own random stream leaves the game's pieces as they would have been. */
  show(): void {
    if (this.block) this.move ??= wellBot('expert', this.game, new Random(this.game.players[0].placed)).choose()
  }

  /** A `guidedMove` shows at once. */
  follow(block: FallingBlock | undefined, guidedMove?: string): void {
    if (block === this.block) return
    this.block = block
    this.move = block && guidedMove
    this.idle = 0
  }

  /** `mayOffer` is whether a hint may come unasked now. */
  update(dt: number, mayOffer: boolean): void {
    if (mayOffer) this.idle += dt
    if (this.nextFrameIn(mayOffer) <= 0) this.show()
  }

  nextFrameIn(mayOffer: boolean): number {
    return mayOffer && !this.move ? this.context.definition.constants.timings.idleHint - this.idle : Infinity
  }

  draw(painter: Painter, grid: Grid): void {
    const { block, move } = this
    if (!block || !move) return
    const { canvas, definition } = this.context
    const sprites = block
      .piecesAfter(block.shape.parse(move))
      .map(({ column, row, piece }) => ({ x: column, y: row, piece, style: { alpha: 0.75 } }))
    const glow = { additive: true, color: definition.constants.colors.accent }
    for (const sprite of sprites) canvas.picture(definition.textures.glow, grid.toScreen(sprite), grid.cell * 2, glow)
    drawSprites(painter, grid, sprites)
    for (const sprite of sprites) canvas.picture(definition.textures.selected, grid.toScreen(sprite), grid.cell)
  }
}
