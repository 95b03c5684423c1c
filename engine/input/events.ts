/** What the keyboard, the mouse, a touch screen, gamepads and the window report. Positions are in device pixels. */
export type DeviceEvent =
  | { type: 'key'; key: string; down: boolean; shift: boolean }
  | { type: 'text'; text: string }
  /** All that an input method holds and may still change. The next `compose` or `text` takes its place. */
  | { type: 'compose'; text: string }
  | { type: 'pointer'; phase: 'down' | 'move' | 'up' | 'leave'; x: number; y: number; touch: boolean }
  /** The mouse's other buttons, which only a native window reports. */
  | { type: 'button'; button: 'middle' | 'right'; down: boolean; x: number; y: number }
  /** `amount` is in notches, and positive scrolls down. */
  | { type: 'wheel'; x: number; y: number; amount: number }
  /** `pad` counts from 0 and stays the same while the pad is plugged in. */
  | { type: 'pad'; pad: number; button: string; down: boolean }
  | { type: 'plug'; pad: number; connected: boolean }
  | { type: 'focus'; focused: boolean }
  | { type: 'resize' }
  /** The GL context was lost and is back, empty. */
  | { type: 'restored' }
  /** A file was dragged onto the window. */
  | { type: 'file'; path: string }
  /** The user asks to close the window. It stays open until the program closes it. */
  | { type: 'close' }

export type DeviceListener = (event: DeviceEvent) => void
