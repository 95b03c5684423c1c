import { messageOf } from '../../errors.ts'
import { loadAddons, type Addons } from './addons.ts'
import { driverSettled } from './driver.ts'
import { setHints } from './hints.ts'

export interface Platform extends Addons {
  /** Delivers the events that are waiting. Nothing else polls on a timer. */
  poll(): void
  /** Stands round each delivery, of which the addon makes some unasked, as when a window's size is read. */
  aroundPoll(deliver: () => void): void
}

/**
 * The addon throws on every finger event (a Mac's trackpad sends them too) and when a monitor is plugged in or moved,
 * and never polls again. Touch still arrives, because SDL repeats the first finger as a mouse.
 */
const fatalFamilies = new Set<string | undefined>(['touch', 'display'])

let platform: Promise<Platform> | undefined

/** The addons, with SDL's event polling made safe and put in our hands. SDL keeps the `title` of the first call. */
export function loadPlatform(title = 'm3engine'): Promise<Platform> {
  return (platform ??= start(title))
}

/** Where no audio driver starts, the addon throws as it loads. SDL's dummy driver always starts. */
function retryWithoutSound(error: unknown): Promise<Addons> {
  if (!messageOf(error).includes('SDL_GetNumAudioDevices')) throw error
  process.env.SDL_AUDIODRIVER = 'dummy'
  return loadAddons()
}

async function start(title: string): Promise<Platform> {
  await driverSettled()
  setHints(process.env, title)
  const addons = await loadAddons().catch(retryWithoutSound)
  const { bindings, globals } = addons.internals
  const { events } = globals

  const pollAll = bindings.events_poll
  const started: Platform = { ...addons, poll: events.poll, aroundPoll: (deliver) => deliver() }
  bindings.events_poll = (dispatch) =>
    started.aroundPoll(() => pollAll((event) => fatalFamilies.has(event.family) || dispatch(event)))

  // Left alone, the addon polls every millisecond, at 5% of a core.
  events.stopPolling()
  events.switchToPollingFast = events.switchToPollingSlow = () => {}
  return started
}
