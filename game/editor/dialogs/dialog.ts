import type { DeviceEvent } from '../../../engine/platform/events.ts'
import { Screen } from '../../screens/screen.ts'
import type { Workbench } from '../workbench.ts'

/** A screen over the editor. Closing the window from it is the editor's business, as there may be work to save. */
export abstract class EditorDialog extends Screen {
  override readonly isDialog: boolean = true

  constructor(protected readonly bench: Workbench) {
    super(bench.context)
  }

  override intercept(event: DeviceEvent): boolean {
    return event.type === 'close' ? this.bench.home.intercept(event) : super.intercept(event)
  }

  /** Closes this dialog, and goes on with what was chosen in it. */
  protected closeAnd(then?: () => void): void {
    this.context.game.pop()
    then?.()
  }
}
