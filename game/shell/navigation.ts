import type { Game, State } from '../game.ts'
import type { Context, Loader } from './context.ts'
import { MenuScreen } from './menu.ts'
import type { Navigator, Places } from './navigator.ts'
import type { Screen } from './screen.ts'

type Place = (...brought: unknown[]) => void

/** The first frame needs the menu alone. `routes.ts` brings every other screen, and a place that is asked for sooner waits for it. */
export class Navigation implements Navigator {
  private routes: Places | undefined
  private readonly waiting: Places

  constructor(
    private readonly context: Context,
    private readonly game: Game<Screen>,
    private readonly loadEditor?: Loader,
  ) {
    const menu = (key?: string): void =>
      key === undefined ? game.show(new MenuScreen(context)) : this.onceLoaded('menu')(key)
    const known: Partial<Places> = { menu, ...(!loadEditor && { editor: undefined }) }
    this.waiting = new Proxy(known as Places, {
      get: (_, place: keyof Places) => (place in known ? known[place] : this.onceLoaded(place)),
    })
  }

  get to(): Places {
    return this.routes ?? this.waiting
  }

  get top(): Screen {
    return this.game.top
  }

  push(screen: Screen): void {
    this.game.push(screen)
  }

  pop(): void {
    this.game.pop()
  }

  popTo(screen: State): void {
    this.game.popTo(screen)
  }

  /** Gives nothing to wait for once the routes are there. */
  load(): Promise<void> | undefined {
    if (this.routes) return undefined
    return import('./routes.ts').then(({ placesOf }) => {
      this.routes ??= placesOf(this.context, this.game, this.loadEditor)
    })
  }

  private onceLoaded(place: keyof Places): Place {
    return (...brought) => {
      const asker = this.top
      void Promise.resolve(this.load()).then(() => {
        if (this.top === asker) (this.to[place] as Place)(...brought)
        this.context.wake()
      })
    }
  }
}
