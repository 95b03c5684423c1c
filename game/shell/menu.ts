import type { Widget } from '../../engine/ui/widget.ts'
import type { Ambience } from '../core/ambience.ts'
import { bigMenu } from './menu-big.ts'
import { entriesOf, lookAround, type Unfinished } from './menu-entries.ts'
import { listMenu } from './menu-list.ts'
import { Screen } from './screen.ts'

export class MenuScreen extends Screen {
  readonly name = 'menu'
  private unfinished: Unfinished = {}

  override get ambience(): Ambience {
    return { backdrop: this.context.languages.source.textures.titleBackdrop }
  }

  override enter(): void {
    this.unfinished = lookAround(this.context)
    super.enter()
  }

  override uncover(): void {
    this.unfinished = lookAround(this.context)
    super.uncover()
  }

  widgets(): Widget[] {
    const { context } = this
    const entries = entriesOf(context, this.unfinished)
    if (!context.definition.constants.menu.bigPlay) return listMenu(context, entries, this.controls.scroller)
    this.controls.scroller.viewport = undefined
    return bigMenu(context, entries)
  }

  override describe(): object {
    return { continues: this.unfinished.game?.level, rejoins: this.unfinished.match }
  }

  protected override goBack(): void {
    if (entriesOf(this.context, this.unfinished).quit) this.controls.focus('quit')
  }
}
