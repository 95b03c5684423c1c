import { clamp, type Rect } from '../../engine/geometry.ts'
import type { Widget } from '../../engine/ui/widget.ts'
import { fillNumbers } from '../core/words.ts'
import { GAP, listPage } from './frames.ts'
import { replaysButton } from './hand-over.ts'
import { hasPlayStyles, playStyleRow, present } from './menu-entries.ts'
import { Screen } from './screen.ts'

type Row = (rect: Rect) => Widget

const ROW = { width: 680, height: 52, leastHeight: 44 }
/** What the title and the margins take of the window's height. */
const PAGE_RIM = 140
const SPEED_STEP = 0.25

export class SettingsScreen extends Screen {
  readonly name = 'settings'
  protected override readonly firstFocus = this.context.definition.constants.menu.settings.at(0)

  widgets(): Widget[] {
    const { constants, text } = this.context.definition
    const { context } = this
    const { kit, languages, navigator, settings: values } = context
    const volume = (key: 'effectsVolume' | 'musicVolume') => (rect: Rect) =>
      kit.slider(
        rect,
        key,
        text.settings[key],
        values[key],
        (value) => value !== values[key] && context.changeSettings({ [key]: value }),
      )
    const toggle = (key: 'fullscreen' | 'reducedMotion' | 'autoHint' | 'unlockAll') => (rect: Rect) =>
      kit.toggle(rect, key, text.settings[key], values[key], (isOn) => context.changeSettings({ [key]: isOn }))
    const language = (rect: Rect): Widget =>
      kit.row(rect, text.settings.language, { id: 'language', press: navigator.to.languages }, rect.width / 2, (area) =>
        kit.write(languages.nameOf(text.page.language), area, { align: 'right', color: constants.colors.accent }),
      )
    const speed = values.animationSpeed
    const rows: Record<string, Row | false> = {
      effectsVolume: volume('effectsVolume'),
      musicVolume: volume('musicVolume'),
      fullscreen: toggle('fullscreen'),
      animationSpeed: (rect) =>
        kit.stepper(
          rect,
          'animationSpeed',
          text.settings.animationSpeed,
          fillNumbers(text, text.speed, { speed }),
          (step) => context.changeSettings({ animationSpeed: clamp(speed + step * SPEED_STEP, 0.5, 3) }),
        ),
      reducedMotion: toggle('reducedMotion'),
      autoHint: toggle('autoHint'),
      unlockAll: toggle('unlockAll'),
      language: languages.offered.length > 1 && language,
      keys: (rect) => kit.button(rect, { id: 'keys', label: text.settings.keys, press: () => navigator.to.keys() }),
    }
    const { menu } = constants
    const makers = present<Row>(
      ...menu.settings.filter((name) => name !== 'keys').map((name) => rows[name]),
      menu.bigPlay && hasPlayStyles(context) && ((rect) => playStyleRow(context, rect)),
      menu.settings.includes('keys') && rows.keys,
      !menu.saves && ((rect) => kit.button(rect, replaysButton(context))),
    )
    // Rows give up a little of their height before any goes out of sight.
    const height = clamp((context.canvas.bounds.height - PAGE_RIM) / makers.length - GAP, ROW.leastHeight, ROW.height)
    return listPage(
      context,
      this.controls.scroller,
      text.settings.title,
      { ...ROW, height: Math.floor(height) },
      makers,
    )
  }
}
