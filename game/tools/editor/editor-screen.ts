import { inset, type Point, type Rect } from '../../../engine/geometry.ts'
import type { DeviceEvent } from '../../../engine/input/events.ts'
import { isDirection, type Pointer, type Widget } from '../../../engine/ui/widget.ts'
import { cellName } from '../../core/cell-name.ts'
import { fileStem } from '../../modes/levels.ts'
import type { Context } from '../../shell/context.ts'
import { Screen } from '../../shell/screen.ts'
import type { Action } from '../../views/keys.ts'
import { BoardPane } from './board/pane.ts'
import { offerToSave, openLevel, reloadIfStale } from './commands/files.ts'
import { attentionOf, drawVeil, HeldKeys } from './desk.ts'
import { layOut } from './layout.ts'
import { Meter } from './meter.ts'
import type { Editings } from './model/read.ts'
import { judge } from './model/verdict.ts'
import { SidePanel } from './panel/side-panel.ts'
import { toolRail, viewRail } from './rails.ts'
import { readingOf } from './reading.ts'
import { commandFor, shortcutFor, stepBrush } from './shortcuts.ts'
import { statusOf } from './status.ts'
import { TestPlay } from './test-play.ts'
import { leaveEditor, toolbar } from './toolbar.ts'
import { Workbench, type Studio } from './workbench.ts'

export class EditorScreen extends Screen {
  readonly name = 'editor'
  readonly bench: Workbench
  private readonly board: BoardPane
  private readonly meter: Meter
  private readonly panel: SidePanel
  private readonly heldKeys = new HeldKeys()
  /** Where the pointer is, unless a key or the gamepad was used since. */
  private pointer: Point | undefined
  private attention: string | undefined

  constructor(context: Context, studio: Studio, editings: Editings) {
    super(context)
    this.bench = new Workbench(context, this, studio, editings)
    this.board = new BoardPane(this.bench)
    this.meter = new Meter(this.bench)
    this.panel = new SidePanel(this.bench, this.board)
    this.controls.focusedId = 'board'
  }

  widgets(): Widget[] {
    const layout = layOut(this.context.canvas.bounds, this.context.definition)
    return [
      ...toolbar(this.bench, layout.toolbar, () => this.test()),
      ...toolRail(this.bench, layout.tools),
      this.board.widget(layout.board),
      ...viewRail(this.bench, this.board, layout.view),
      ...this.panel.widgets(layout.panel),
      { rect: layout.status, draw: () => this.drawStatus(layout.status) },
    ]
  }

  override enter(): void {
    super.enter()
    this.bench.recovery.start()
  }

  override cover(): void {
    super.cover()
    this.board.finish()
    this.heldKeys.clear()
    this.bench.ratings.pause()
  }

  override leave(): void {
    super.leave()
    this.bench.ratings.pause()
    this.bench.bots.close()
    this.bench.recovery.stop()
  }

  override intercept(event: DeviceEvent): boolean {
    const { bench, board, heldKeys } = this
    if (event.type === 'close') return this.askBeforeClosing()
    if (event.type === 'focus' && event.focused && !board.gesture) reloadIfStale(bench)
    if (event.type === 'button') board.press(event.button, event.down, this.context.canvas.toPoints(event))
    if (event.type === 'wheel') return board.wheel(event.amount, this.context.canvas.toPoints(event))
    if (event.type === 'file') offerToSave(bench, () => openLevel(bench, event.path))
    if (event.type !== 'key') return event.type === 'file'
    if (event.key === 'shift' && !event.down && heldKeys.has('shift')) board.finish()
    heldKeys.follow(event)
    if (!event.down) return false
    const { isCommand } = heldKeys
    const run = isCommand ? commandFor(bench, board, event) : shortcutFor(bench, board, event, () => this.test())
    if (!run) return isCommand || super.intercept(event)
    const { tool, selection } = bench
    board.finish()
    run()
    if (bench.tool !== tool || bench.selection !== selection) this.controls.focus('board')
    return true
  }

  override act(action: Action): void {
    const { bench, board, controls } = this
    const isOnBoard = controls.focusedId === 'board'
    this.pointer = undefined
    if (isOnBoard && isDirection(action) && board.step(action, this.heldKeys.has('shift'))) return
    if (isOnBoard && action === 'confirm') return board.confirm()
    if (action === 'back' && board.gesture) return board.cancel()
    if (action === 'back' && bench.selection) return void (bench.selection = undefined)
    board.finish()
    if (action === 'back' && !isOnBoard) controls.focus('board')
    else if (action === 'pause') this.test()
    else if (action === 'undo') bench.document.undo()
    else if (action === 'shuffle') bench.document.redo()
    else if (action === 'hint') stepBrush(bench, 1)
    else super.act(action)
  }

  override point(pointer: Pointer): void {
    this.pointer = pointer
    // Many desktops keep a click with Alt for themselves.
    const picks = this.heldKeys.isCommand || this.heldKeys.has('alt')
    if (this.board.point(pointer, picks)) this.controls.focusedId = 'board'
    else super.point(pointer)
  }

  override update(dt: number): void {
    const { bench, meter, pointer } = this
    super.update(dt)
    meter.update(dt, judge(bench.draft).level)
    bench.ageNotice(dt)
    this.attention = attentionOf(this, pointer)
  }

  override nextFrameIn(): number {
    return Math.min(super.nextFrameIn(), this.meter.nextFrameIn, this.bench.notice?.secondsLeft ?? Infinity)
  }

  override draw(): void {
    drawVeil(this.context)
    super.draw()
  }

  override describe(): object {
    const { bench, board } = this
    const { document, draft, brush, mirror, tool, hidden } = bench
    const reading = readingOf(bench, judge(draft).level)
    const rows = draft.grid.rows.map(({ cells }) => cells.join(' '))
    return {
      ...{
        path: document.path,
        text: document.text,
        isChanged: document.isChanged,
        brush: brush.id,
        mirror,
        tool,
        hidden,
      },
      selection: bench.selection?.area,
      board: { ...this.context.canvas.toPixels(board.picture.grid.rect), rows },
      cursor: cellName(board.cursor),
      status: statusOf(bench, board, this.attention).words,
      problems: judge(draft).findings.map(({ message, cells }) => ({ message, cells: cells.map(cellName) })),
      winRate: reading.isSettled ? reading.share : undefined,
      expertWinRate: reading.expertShare,
    }
  }

  protected override goBack(): void {
    leaveEditor(this.bench)
  }

  private askBeforeClosing(): boolean {
    const { bench, context } = this
    this.board.finish()
    if (!bench.document.isChanged) return false
    context.navigator.popTo(this)
    offerToSave(bench, () => context.quit())
    return true
  }

  private test(): void {
    const { editor } = this.context.definition
    const { bench } = this
    const { level } = judge(bench.draft)
    const name = level?.name || fileStem(bench.document.path ?? editor.text.untitled)
    if (level) return bench.open(new TestPlay(this.context, { ...level, name }))
    this.panel.show('problems')
    bench.say(editor.text.mendFirst)
  }

  private drawStatus(rect: Rect): void {
    const { constants, textures } = this.context.definition
    const { kit, canvas } = this.context
    const { words, color = constants.colors.text } = statusOf(this.bench, this.board, this.attention)
    canvas.frame(textures.inset, rect, 18)
    kit.write(words, inset(rect, 16, 4), { size: constants.textSizes.small, lines: 3, color })
  }
}
