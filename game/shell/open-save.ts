import type { Session } from '../core/session.ts'
import { fill, translate } from '../core/words.ts'
import type { Context } from './context.ts'
import { MessageDialog, orExplain } from './message.ts'

/** The game behind Continue is put among the saves when another begins. Where the menu has no saves, the player is asked. */
export function unlessItLosesAGame(context: Context, session: Session, start: () => void): void {
  const { constants, text } = context.definition
  const name = constants.menu.saves ? undefined : context.storage.saves.levelInTheWayOf(session)
  if (name === undefined) return start()
  const question = fill(text.saves.leave, { level: translate(text, 'level name', name) })
  context.navigator.push(new MessageDialog(context, text.pause.newGame, question, start))
}

export function resumeSave(context: Context, path: string): void {
  orExplain(context, context.definition.text.saves.cannotLoad, () => {
    const { session, play } = context.storage.saves.read(path)
    context.navigator.to.play(session, play)
  })
}

export function replaySave(context: Context, path: string): void {
  orExplain(context, context.definition.text.saves.cannotLoad, () => {
    const { session, play } = context.storage.saves.read(path)
    context.navigator.to.replay(session, play.extra)
  })
}
