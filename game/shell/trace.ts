import type { Host } from '../../engine/host.ts'
import type { Canvas } from '../../engine/ui/canvas.ts'
import type { Controls } from '../../engine/ui/controls.ts'
import type { Widget } from '../../engine/ui/widget.ts'
import type { TurnResult } from '../core/session.ts'

interface Traced {
  readonly name: string
  readonly isSettled: boolean
  readonly controls: Controls
  widgets(): Widget[]
  describe(): object
}

/** What `--trace` and `--trace-ui` print: a line of JSON for each event. */
export class Trace {
  private lastScreen = ''

  constructor(
    private readonly host: Host,
    private readonly options: { trace?: boolean; traceUi?: boolean },
  ) {}

  ready(): void {
    this.print({ event: 'ready' })
  }

  turn(
    { move, accepted, refusal, clears }: TurnResult<unknown>,
    { score, status }: { score: number; status: string },
    player?: number,
  ): void {
    this.print({ event: 'turn', move, accepted, refusal, clears, score, status, player })
  }

  notice({ title, words }: { title: string; words: string }): void {
    if (this.options.traceUi) this.print({ event: 'notice', title, words })
  }

  /** Describes the top screen in pixels, whenever it has come to rest in a new state. */
  screen(screen: Traced, canvas: Canvas): void {
    if (!this.options.traceUi || !screen.isSettled) return
    const widgets = screen
      .widgets()
      .filter(({ id }) => id !== undefined)
      .map(({ id, rect, disabled }) => ({ id, ...canvas.toPixels(rect), enabled: !disabled }))
    const event = {
      event: 'screen',
      name: screen.name,
      focus: screen.controls.focusedId,
      widgets,
      ...screen.describe(),
    }
    if (JSON.stringify(event) !== this.lastScreen) this.print(event)
    this.lastScreen = JSON.stringify(event)
  }

  private print(event: object): void {
    if (this.options.trace) this.host.print(JSON.stringify(event))
  }
}
