import type { Widget } from '../../../engine/ui/widget.ts'
import type { Action } from '../../views/keys.ts'
import type { Context } from '../context.ts'
import { dialogFrame } from '../frames.ts'
import { hasSettings } from '../menu-entries.ts'
import type { GameInPlay } from '../navigator.ts'
import { Screen } from '../screen.ts'
import { cardsFor } from './facts.ts'

export class PauseDialog extends Screen {
  readonly name = 'pause'
  override readonly isDialog = true

  constructor(
    context: Context,
    private readonly play: GameInPlay,
  ) {
    super(context)
  }

  widgets(): Widget[] {
    const { constants, text, textures } = this.context.definition
    const { context, play } = this
    const { navigator } = context
    const { icons } = textures
    const giveUp = (): void => {
      navigator.pop()
      play.resign()
    }
    const again = [
      { id: 'restart', label: text.pause.restart, icon: icons.restart, press: () => play.askToRestart() },
      {
        id: 'new-game',
        label: text.pause.newGame,
        icon: icons.newGame,
        press: () => play.askToRestart(context.newSeed()),
      },
    ]
    const files = [
      { id: 'save', label: text.pause.save, icon: icons.save, press: () => navigator.to.save(play) },
      { id: 'load', label: text.pause.load, icon: icons.levels, press: () => navigator.to.saves() },
    ]
    const settings = {
      id: 'settings',
      label: text.settings.title,
      icon: icons.settings,
      press: () => navigator.to.settings(),
    }
    return dialogFrame(context, text.pause.title, 0, [
      [{ id: 'resume', label: text.pause.resume, icon: icons.play, primary: true, press: () => navigator.pop() }],
      // A day has one deal.
      play.playState.extra?.daily ? again.slice(0, 1) : again,
      ...(constants.menu.saves ? [files] : []),
      [
        ...(hasSettings(context) ? [settings] : []),
        {
          id: 'help',
          label: text.pause.help,
          icon: icons.help,
          press: () => navigator.to.cards(cardsFor(context, play.session, play.playState.extra), play.session.level),
        },
      ],
      [
        {
          id: 'give-up',
          label: text.pause.giveUp,
          icon: icons.quit,
          press: giveUp,
        },
        { id: 'menu', label: text.pause.menu, icon: icons.back, press: () => navigator.to.menu() },
      ],
    ]).widgets
  }

  override act(action: Action): void {
    super.act(action === 'pause' ? 'back' : action)
  }
}
