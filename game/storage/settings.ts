import * as v from 'valibot'
import { clamp } from '../../engine/geometry.ts'
import type { Store } from '../../engine/host.ts'
import { DEFAULTS } from '../content/constants/defaults.ts'
import type { Constants } from '../core/definition.ts'
import type { Format } from './json-file.ts'
import { SharedFile } from './shared-file.ts'

const Values = v.object({
  effectsVolume: v.number(),
  musicVolume: v.number(),
  fullscreen: v.boolean(),
  animationSpeed: v.number(),
  reducedMotion: v.boolean(),
  manual: v.boolean(),
  unlockAll: v.boolean(),
  autoHint: v.boolean(),
  /** Whether the levels are listed, in a game that has a map. */
  levelList: v.boolean(),
  /** The code of the language that the player chose. Empty while the game follows the system's. */
  language: v.string(),
  /** By action, and only for those that the player has rebound. */
  keys: v.record(v.string(), v.pipe(v.array(v.string()), v.readonly())),
})
export type SettingValues = v.InferOutput<typeof Values>
type Defaults = Pick<Constants, 'settings' | 'menu'>

// Only what the player has changed is stored, so the rest follows the game's defaults.
const Content = v.partial(v.looseObject(Values.entries))
type Content = v.InferOutput<typeof Content>

const FORMAT: Format<Content> = { kind: 'settings', version: 1, schema: Content }

export class Settings {
  private readonly file: SharedFile<Content>
  private current?: { defaults: Defaults; values: SettingValues }

  constructor(
    store: Store,
    folder: string,
    private readonly defaults: () => Defaults,
    onProblem: (message: string) => void,
  ) {
    this.file = new SharedFile(store, folder, FORMAT, onProblem)
  }

  /** A new object after each update, and whenever the defaults are new. */
  get values(): Readonly<SettingValues> {
    const defaults = this.defaults()
    if (this.current?.defaults !== defaults) this.current = { defaults, values: completed(defaults, this.file.content) }
    return this.current.values
  }

  /** Each setting given replaces the stored one; `keys` does so as a whole. */
  update(changes: Partial<SettingValues>): void {
    this.file.change((content) => Object.assign(content, changes))
    this.current = undefined
  }
}

/** A setting that the game no longer offers has the game's value, since the player could not change it back. */
function completed({ settings, menu }: Defaults, stored: Content): SettingValues {
  const isHidden = (name: string): boolean =>
    name === 'manual'
      ? !menu.playStyle
      : DEFAULTS.constants.menu.settings.includes(name) && !menu.settings.includes(name)
  const chosen = Object.entries(stored).filter(([name]) => !isHidden(name))
  const values = v.parse(Values, { keys: {}, language: '', ...settings, ...Object.fromEntries(chosen) })
  return {
    ...values,
    effectsVolume: clamp(values.effectsVolume, 0, 1),
    musicVolume: clamp(values.musicVolume, 0, 1),
    animationSpeed: clamp(values.animationSpeed, 0.5, 3),
  }
}
