import type { Host } from '../../engine/host.ts'
import type { Typing } from '../../engine/ui/typing.ts'
import type { Campaign } from '../content/campaign.ts'
import type { GameFolder } from '../content/game-folder.ts'
import type { Stories } from '../content/story/script.ts'
import type { SettingValues } from '../storage/settings.ts'
import type { Storage } from '../storage/storage.ts'
import type { ViewContext } from '../views/context.ts'
import type { ModeInterfaces } from '../views/mode-interface.ts'
import type { Languages } from './languages.ts'
import type { Navigator } from './navigator.ts'
import type { Notices } from './notices.ts'
import type { Trace } from './trace.ts'

/** What a screen has beyond a view. */
export interface Context extends ViewContext {
  readonly host: Host
  readonly folder: GameFolder
  readonly storage: Storage
  readonly languages: Pick<Languages, 'source' | 'offered' | 'nameOf'>
  readonly stories: Stories
  readonly navigator: Navigator
  /** Those that are loaded. A player's copy may lack some for good. */
  readonly modes: ModeInterfaces
  readonly notices: Pick<Notices, 'show'>
  readonly typing: Typing
  readonly trace: Trace
  /** As it was last read. */
  readonly campaign: Campaign
  readonly canQuit: boolean
  /** Loads these modes, or all. Gives nothing to wait for if there is nothing to load. */
  loadModes(names?: readonly string[]): Promise<void> | undefined
  /** Asks for a frame, after a change that no input caused. */
  wake(): void
  /** Reads the levels folder afresh, so that a file just dropped into it is there. */
  readCampaign(): Campaign
  newSeed(): number
  /** Stores settings and puts them into effect. */
  changeSettings(changes: Partial<SettingValues>): void
  /** Tells the player of a fault that the game can live with, at every call. The host's log gets it once. */
  report(problem: string): void
  quit(): void
}

/** Loads the code of a part that most launches do not need, and gives what opens it. */
export type Loader = () => Promise<(context: Context) => void>
