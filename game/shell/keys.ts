import type { Rect } from '../../engine/geometry.ts'
import type { Bindings } from '../../engine/input/action-map.ts'
import type { DeviceEvent } from '../../engine/input/events.ts'
import type { Widget } from '../../engine/ui/widget.ts'
import { modesInUse } from '../content/modes.ts'
import { fill, keyName } from '../core/words.ts'
import { keysInForce, rebind } from '../views/keys.ts'
import { listPage } from './frames.ts'
import { keySections } from './key-names.ts'
import { Screen } from './screen.ts'

const ROW = { width: 680, height: 52 }

/** Lists every action, and gives the one chosen the next key that is pressed. */
export class KeysScreen extends Screen {
  readonly name = 'keys'
  protected override readonly firstFocus = 'key:up'
  private readonly modes = modesInUse(this.context.definition, this.context.readCampaign())
  private waiting: { group: Bindings<string>; action: string } | undefined

  widgets(): Widget[] {
    const { constants, text } = this.context.definition
    const { context } = this
    const reset = { id: 'reset', label: text.settings.resetKeys, press: () => context.changeSettings({ keys: {} }) }
    const heading = { size: constants.textSizes.button, color: constants.colors.accent }
    const makers = [
      ...keySections(context, this.modes).flatMap(({ title, group, actions }) => [
        (rect: Rect) => context.kit.label(rect, title, heading),
        ...actions.map(
          ({ action, label }) =>
            (rect: Rect) =>
              this.row(rect, group, action, label),
        ),
      ]),
      (rect: Rect) => context.kit.button(rect, reset),
    ]
    return listPage(context, this.controls.scroller, text.settings.keys, ROW, makers)
  }

  override intercept(event: DeviceEvent): boolean {
    const { waiting } = this
    const isPress = 'down' in event ? event.down : event.type === 'pointer' && event.phase === 'down'
    if (!waiting || !isPress) return super.intercept(event)
    this.waiting = undefined
    // Escape gives up, unless it is being given back to the action that it stands for.
    if (event.type === 'key' && (event.key !== 'escape' || waiting.action === 'back'))
      this.bind(waiting.group, waiting.action, event.key)
    return true
  }

  override describe(): object {
    return { waitingFor: this.waiting?.action }
  }

  /** Says what else the key did: an action of the same group loses it, and one of another shares it. */
  private bind(group: Bindings<string>, action: string, key: string): void {
    const { context } = this
    const { text } = context.definition
    const before = context.settings.keys
    const keys = rebind(group, before, action, key)
    context.changeSettings({ keys })
    const news = keySections(context, this.modes).flatMap((section) =>
      section.actions.flatMap(({ action: other, label }) => {
        if (other === action || !keysInForce(section.group, before)[other].includes(key)) return []
        const left = keysInForce(section.group, keys)[other]
        const name = section.group === context.definition.constants.keys ? label : `${label} (${section.title})`
        const words = left.includes(key) ? text.settings.keyShared : text.settings.keyMoved
        return fill(words, { action: name, keys: this.namesOf(left) })
      }),
    )
    const title = fill(text.settings.keyInUse, { key: keyName(text, key) })
    if (news.length > 0) context.notices.show({ title, words: news.join(' ') })
  }

  private namesOf(keys: readonly string[]): string {
    const { text } = this.context.definition
    return keys.map((key) => keyName(text, key)).join(', ') || text.settings.noKey
  }

  private row(rect: Rect, group: Bindings<string>, action: string, label: string): Widget {
    const { constants, text } = this.context.definition
    const { kit, settings } = this.context
    const { accent, good } = constants.colors
    const isWaiting = this.waiting?.action === action
    const behavior = { id: `key:${action}`, press: () => (this.waiting = { group, action }) }
    return kit.row(rect, label, behavior, rect.width * 0.42, (area) => {
      const keys = this.namesOf(keysInForce(group, settings.keys)[action])
      kit.write(isWaiting ? text.settings.pressKey : keys, area, {
        align: 'right',
        color: isWaiting ? good : accent,
        lines: 2,
      })
    })
  }
}
