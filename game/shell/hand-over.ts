import { joinPath } from '../../engine/resources/paths.ts'
import type { ButtonSpec } from '../../engine/ui/kit.ts'
import { gameIdOf } from '../content/game-folder.ts'
import { fillNumbers } from '../core/words.ts'
import { randomName, safeName } from '../storage/names.ts'
import type { Context } from './context.ts'
import { MessageDialog, orExplain } from './message.ts'

/** Saves the player's tries as one file, for `m3engine playtest --replays`. Nothing is sent anywhere. */
export function replaysButton(context: Context): ButtonSpec {
  const { text, textures } = context.definition
  const press = (): void => orExplain(context, text.problem, () => saveReplays(context))
  return { id: 'save-replays', label: text.replays.save, icon: textures.icons.send, press }
}

function saveReplays(context: Context): void {
  const { definition, folder, storage, host } = context
  const { constants, text } = definition
  const say = (words: string): void => context.navigator.push(new MessageDialog(context, text.replays.save, words))
  const game = gameIdOf(folder, constants)
  // Friends' files end up in one folder, so each has a name of its own.
  const name = `${safeName(game).replace(/_.*/, '') || 'game'}-replays-${randomName(6)}.json`
  const { text: contents, count } = storage.tries.bundle(game, name)
  if (count === 0) return say(text.replays.none)
  const path = host.sharing ? name : joinPath(host.store.outbox ?? storage.folder, name)
  if (host.sharing) host.sharing.saveFile(name, new TextEncoder().encode(contents))
  else host.store.write(path, contents)
  say(fillNumbers(text, text.replays.saved, { count, path }))
}
