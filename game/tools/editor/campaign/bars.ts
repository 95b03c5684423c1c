// The buttons over the campaign view and under it, and the keys that do the same.
import { inset, type Rect } from '../../../../engine/geometry.ts'
import type { DeviceEvent } from '../../../../engine/input/events.ts'
import type { ButtonSpec } from '../../../../engine/ui/kit.ts'
import { Cutter } from '../../../../engine/ui/layout.ts'
import type { Widget } from '../../../../engine/ui/widget.ts'
import { fill, formatNumber, lookUp } from '../../../core/words.ts'
import { buttonBar } from '../button-bar.ts'
import { toolButton } from '../tool-button.ts'
import { toggleGate } from './chapters.ts'
import { chosenChapter, duplicate, newChapter, openChosen, remove, rename, shifting } from './commands.ts'
import { askToGenerate } from './generate.ts'
import type { Planner } from './planner.ts'
import { askToTune } from './tune.ts'

export function topBar(planner: Planner, rect: Rect): Widget[] {
  const { bench, outline } = planner
  const { editor, textures, text } = bench.definition
  const { icons } = editor
  const words = editor.text.campaign
  const title = fill(words.title, { count: formatNumber(text, outline.entries.length) })
  return buttonBar(
    bench,
    rect,
    title,
    [
      { id: 'to-level', icon: textures.icons.back, press: () => bench.context.navigator.pop() },
      { id: 'undo', icon: textures.icons.undo, disabled: !planner.canUndo, press: () => planner.undo() },
      { id: 'redo', icon: icons.redo, disabled: !planner.canRedo, press: () => planner.redo() },
    ],
    [
      { id: 'new-chapter', icon: icons.chapter, label: words.addChapter, press: () => newChapter(planner) },
      {
        id: 'tune-curve',
        icon: icons.curve,
        label: editor.text.tune.title,
        disabled: outline.entries.length === 0,
        press: () => askToTune(planner),
      },
      {
        id: 'generate',
        icon: icons.generate,
        label: editor.text.generate.title,
        primary: true,
        press: () => askToGenerate(planner),
      },
    ],
  )
}

/** What can be done with the chosen level or chapter. */
export function actionsOf(planner: Planner): ButtonSpec[] {
  const { editor, textures } = planner.bench.definition
  const { icons } = editor
  const chapter = chosenChapter(planner)
  const disabled = !planner.entry && !chapter
  const shift = (id: 'earlier' | 'later', step: -1 | 1): ButtonSpec => {
    const press = shifting(planner, step)
    return { id, icon: icons[id], disabled: !press, press: () => press?.() }
  }
  return [
    chapter
      ? {
          id: 'gate',
          icon: textures.icons.lock,
          primary: chapter.gate?.follows,
          press: () => planner.change(() => toggleGate(chapter)),
        }
      : { id: 'open', icon: icons.brush, primary: !disabled, disabled, press: () => openChosen(planner) },
    shift('earlier', -1),
    shift('later', 1),
    { id: 'rename', icon: icons.rename, disabled, press: () => rename(planner) },
    { id: 'duplicate', icon: icons.copy, disabled, press: () => duplicate(planner) },
    { id: 'remove', icon: textures.icons.remove, disabled, press: () => remove(planner) },
  ]
}

export function bottomBar(planner: Planner, rect: Rect, status: string): Widget[] {
  const { context, definition } = planner.bench
  const cut = new Cutter(rect, 6)
  const buttons = actionsOf(planner).map((spec) => toolButton(context, cut.left(rect.height), spec))
  const draw = (): void => {
    context.canvas.frame(definition.textures.inset, cut.rest, 18)
    context.kit.write(status, inset(cut.rest, 16, 4), { size: definition.constants.textSizes.small, lines: 3 })
  }
  return [...buttons, { rect: cut.rest, draw }]
}

export function shortcutFor(
  planner: Planner,
  { key, shift }: Extract<DeviceEvent, { type: 'key' }>,
  isCommand: boolean,
): (() => void) | undefined {
  const { context, definition } = planner.bench
  const { keys } = definition.editor
  const action = (id: string) => () =>
    actionsOf(planner)
      .find((spec) => spec.id === id)
      ?.press()
  const [earlier, later] = [action('earlier'), action('later')]
  const commands = {
    ...{ z: () => (shift ? planner.redo() : planner.undo()), y: () => planner.redo(), d: action('duplicate') },
    ...{ left: earlier, up: earlier, right: later, down: later },
  }
  const alone = { f2: action('rename'), [keys.erase]: action('remove'), [keys.campaign]: () => context.navigator.pop() }
  return lookUp<() => void>(isCommand ? commands : alone, key)
}
