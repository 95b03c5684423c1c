import type { Audio } from '../../engine/audio/audio.ts'
import type { Canvas } from '../../engine/ui/canvas.ts'
import type { Kit } from '../../engine/ui/kit.ts'
import type { Constants, Definition } from '../core/definition.ts'

/** The player's settings. `keys` holds, by action, those that the player has rebound. */
export type SettingsInForce = Constants['settings'] & { readonly keys: Readonly<Record<string, readonly string[]>> }

/** What the player last used. A mouse counts as `keys`, since one set of words speaks of both. */
export type Input = 'keys' | 'touch' | 'pad'

/** All that a view may use. Read `definition` and `settings` when they are needed: each change makes a new one. */
export interface ViewContext {
  readonly definition: Definition
  readonly settings: SettingsInForce
  readonly input: Input
  /** Whether that was a mouse or a finger. */
  readonly isPointing?: boolean
  readonly canvas: Canvas
  readonly kit: Kit
  readonly audio: Pick<Audio, 'play' | 'has'>
}
