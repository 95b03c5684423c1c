import { around, centerOf, inset, type Rect } from '../../engine/geometry.ts'
import { fileName } from '../../engine/resources/paths.ts'
import { Cutter } from '../../engine/ui/layout.ts'
import type { Widget } from '../../engine/ui/widget.ts'
import { fill, fillNumbers, formatDate, translate } from '../core/words.ts'
import type { Storage } from '../storage/storage.ts'
import { buttonHeightOf, buttonLines, GAP, isNarrow, listPage, pageFrame, rows } from './frames.ts'
import { replaysButton } from './hand-over.ts'
import { MessageDialog, orExplain } from './message.ts'
import { replaySave, resumeSave } from './open-save.ts'
import { drawPreview } from './preview.ts'
import { Screen } from './screen.ts'

type Listed = ReturnType<Storage['saves']['list']>[number]

const ROW = { width: 820, height: 112 }

export class SavesScreen extends Screen {
  readonly name = 'saves'
  protected override readonly firstFocus = 'load:0'
  private saves = this.context.storage.saves.list()

  widgets(): Widget[] {
    const { constants, text, textures } = this.context.definition
    const { context } = this
    const makers = this.saves.map((save, index) => (rect: Rect) => this.row(rect, save, index))
    const row = { ...ROW, height: ROW.height + (isNarrow(context) ? context.canvas.touchable(62) + 10 : 0) }
    const { sharing } = context.host
    const pick = (): void =>
      void sharing?.pickFile().then((path) => {
        if (path !== undefined && context.navigator.top === this) this.takeIn(path)
        context.wake()
      })
    const opener = sharing && { id: 'open-file', label: text.saves.openFile, icon: textures.icons.load, press: pick }
    const buttons = [...(opener ? [opener] : []), replaysButton(context)]
    if (makers.length > 0) return listPage(context, this.controls.scroller, text.saves.title, row, makers, ...buttons)
    const [lines, buttonHeight] = [buttonLines(context, buttons), buttonHeightOf(context)]
    const footHeight = lines.length * (buttonHeight + GAP) - GAP
    const { widgets, body } = pageFrame(context, text.saves.title, ROW.width, 360 + footHeight)
    const cut = new Cutter(inset(body, 40, 28))
    const icon = cut.top(90)
    const foot = rows(cut.bottom(footHeight), buttonHeight, lines)
    const draw = (): void =>
      context.canvas.picture(textures.icons.save, centerOf(icon), 76, { color: constants.colors.dimText })
    return [...widgets, { rect: icon, draw }, context.kit.label(cut.rest, text.saves.empty, { lines: 2 }), ...foot]
  }

  /** Keeps a save from elsewhere, under a name that no other has. */
  takeIn(path: string): void {
    const { context } = this
    const { saves } = context.storage
    orExplain(context, context.definition.text.saves.cannotLoad, () => {
      const { name, session, play } = saves.read(path)
      saves.save(saves.freeName(name), session, play)
      this.saves = saves.list()
      this.controls.focus('load:0')
    })
  }

  override describe(): object {
    return { saves: this.saves.map(({ name }) => name) }
  }

  private row(rect: Rect, save: Listed, index: number): Widget[] {
    const { text, textures } = this.context.definition
    const { context } = this
    const { kit } = context
    const { sharing } = context.host
    const side = context.canvas.touchable(62)
    // In a narrow window the buttons would leave no room for the name, so they go under it.
    const cut = new Cutter(rect, 10)
    const strip = isNarrow(context) ? new Cutter(cut.bottom(side), 10) : cut
    const slot = (): Rect => around(centerOf(strip.right(side)), side)
    const [remove, replay] = [slot(), slot()]
    const send = (): void =>
      orExplain(context, text.problem, () =>
        sharing?.saveFile(fileName(save.path), context.storage.saves.bytesOf(save.path)),
      )
    const sender = sharing ? [kit.button(slot(), { id: `send:${index}`, icon: textures.icons.send, press: send })] : []
    const isOver = 'position' in save && save.position.status !== 'playing'
    const load = (): void => (isOver ? replaySave : resumeSave)(context, save.path)
    return [
      kit.card(cut.rest, { id: `load:${index}`, press: load }, () => this.drawSave(cut.rest, save)),
      ...sender,
      kit.button(replay, {
        id: `replay:${index}`,
        icon: textures.icons.replay,
        disabled: 'error' in save,
        press: () => replaySave(context, save.path),
      }),
      kit.button(remove, { id: `remove:${index}`, icon: textures.icons.remove, press: () => this.askToRemove(save) }),
    ]
  }

  private drawSave(rect: Rect, save: Listed): void {
    const { constants, text, textures } = this.context.definition
    const { kit, canvas } = this.context
    const { colors, textSizes } = constants
    const cut = new Cutter(inset(rect, 12, 8), 12)
    const picture = cut.left(96)
    const lines = new Cutter(cut.rest)
    const small = { align: 'left' as const, size: textSizes.small, color: colors.dimText }
    // The autosave is named after its level.
    kit.write(translate(text, 'level name', save.name), lines.top(38), { align: 'left', size: textSizes.button })
    if ('error' in save) {
      canvas.picture(textures.icons.warning, centerOf(picture), 60, { color: colors.warning })
      return kit.write(save.error.replace(`${save.path}: `, ''), lines.rest, {
        ...small,
        color: colors.warning,
        lines: 2,
      })
    }
    const template = save.position.status === 'playing' ? text.saves.details : text.saves.finished
    // A save that is named after its level need not say so twice.
    const level = save.name === save.levelName ? '' : translate(text, 'level name', save.levelName)
    const details = fillNumbers(text, template, { level, score: save.position.score }).replace(/^[\s·]+/, '')
    drawPreview(this.context, picture, save)
    kit.write(details, lines.top(28), { ...small, color: colors.accent })
    kit.write(formatDate(save.savedAt, text), lines.top(26), small)
  }

  private askToRemove({ name, path }: Listed): void {
    const { text } = this.context.definition
    const { context } = this
    const remove = (): void => {
      context.storage.saves.remove(path)
      this.saves = context.storage.saves.list()
      this.controls.focus('load:0')
    }
    context.navigator.push(
      new MessageDialog(context, text.saves.title, fill(text.saves.remove, { name }), () =>
        orExplain(context, text.problem, remove),
      ),
    )
  }
}
