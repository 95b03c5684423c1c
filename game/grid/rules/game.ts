import type { Cell, Prop } from '../../core/mechanic.ts'
import type { Clear, Position, RulesGame } from '../../core/mode.ts'
import type { GridMove, MoveOn } from './grid-move.ts'
import type { GridLevel } from './level.ts'
import { parseMove, writeMove, type Move } from './move.ts'
import { writeGrid, writeLayers } from './notation.ts'
import type { GridNumbers } from './numbers.ts'
import { starsOf } from './rating.ts'
import { GridState } from './state.ts'
import type { Step } from './steps.ts'
import { GridTurn } from './turn.ts'
import { judge, meetDeadEnd, reachLimit, resign } from './verdict.ts'

/** One game on a grid, in any of its modes. */
export class GridGame<OwnLevel extends GridLevel = GridLevel> extends GridState<OwnLevel> implements RulesGame<Step> {
  readonly opening: readonly Clear[] = []
  private readonly turn: GridTurn

  constructor(
    level: OwnLevel,
    numbers: GridNumbers,
    seed: number,
    readonly moveOn: MoveOn,
  ) {
    super(level, numbers, seed)
    this.turn = new GridTurn(this, moveOn)
    if (!this.turn.move.dealStart(this.random)) meetDeadEnd(this.turn)
  }

  /** What a move is in this game's mode, on its board. */
  get move(): GridMove {
    return this.turn.move
  }

  /** A new game of the same mode, for a bot to try things in. */
  another(seed: number, level = this.level): GridGame<OwnLevel> {
    return new GridGame(level, this.numbers, seed, this.moveOn)
  }

  get stars(): number {
    return starsOf(this)
  }

  /** Throws an `InputError` for text that is no move. */
  parse(move: string): Move {
    return parseMove(move, this.level, this.turn.move)
  }

  play(move: string, steps?: Step[]): string | undefined {
    const parsed = this.parse(move)
    this.steps = steps
    try {
      return this.playMove(parsed)
    } finally {
      this.steps = undefined
    }
  }

  playMove({ name, cells }: Move): string | undefined {
    if (name === undefined) return this.playCells(cells)
    if (this.status !== 'playing') return 'game-over'
    const prop = this.level.catalog.props.find((candidate) => candidate.name === name)
    if (prop) return this.useProp(prop, cells)
    if (name === 'timeout' && !this.level.seconds) return 'no-clock'
    if (name === 'timeout') reachLimit(this, 'time')
    else resign(this)
    return undefined
  }

  /** Plays the mode's own move with no text to parse, as bots do. Returns the reason if it is refused. */
  playCells(cells: readonly Cell[]): string | undefined {
    if (this.status !== 'playing') return 'game-over'
    if (this.movesLeft === 0) return 'no-moves-left'
    const refusal = this.turn.move.refusal(cells)
    if (!refusal) this.playLegal(cells)
    return refusal
  }

  /** For a move that `legalCells` has listed. */
  playLegal(cells: readonly Cell[]): void {
    // Storing Infinity again would allocate a boxed number.
    if (this.movesLeft !== Infinity) this.movesLeft--
    this.movesMade++
    this.turn.play(cells)
    judge(this.turn)
  }

  clearsIn(steps: readonly Step[]): Clear[] {
    const finale = steps.findIndex(({ type }) => type === 'finale')
    return (finale < 0 ? steps : steps.slice(0, finale))
      .filter((step) => step.type === 'cleared')
      .map(({ removed, score }) => ({ pieces: removed.length, score }))
  }

  legalCells(): Cell[][] {
    return this.status === 'playing' && this.movesLeft !== 0 ? this.turn.move.legal() : []
  }

  legalMoves(): string[] {
    return this.legalCells().map((cells) => writeMove({ cells }, this.board))
  }

  position(): Position {
    return {
      status: this.status,
      score: this.score,
      movesLeft: Number.isFinite(this.movesLeft) ? this.movesLeft : null,
      board: writeGrid(this.board, !this.level.refills),
      layers: writeLayers(this.board),
      props: { ...this.props },
      random: this.random.state,
    }
  }

  private useProp(prop: Prop, cells: readonly Cell[]): string | undefined {
    if (!this.props[prop.name]) return 'none-left'
    if (this.movesLeft === 0 && prop.rescues !== 'out-of-moves') return 'no-moves-left'
    if (!cells.every((cell) => this.board.shape.isFloor(cell))) return 'no-piece'
    const refusal = prop.refusal?.(this.turn, cells)
    if (refusal) return refusal
    this.setProps(prop.name, this.props[prop.name] - 1)
    this.turn.begin()
    this.turn.runHook(prop.name, (turn) => prop.use(turn, cells))
    this.turn.settle()
    judge(this.turn)
    return undefined
  }
}
