import type { Image } from '../../engine/graphics/image.ts'
import { ActionMap } from '../../engine/input/action-map.ts'
import type { DeviceEvent } from '../../engine/input/events.ts'
import type { App } from '../../engine/loop.ts'
import { extensionOf } from '../../engine/resources/paths.ts'
import type { Input } from '../views/context.ts'
import { keysInForce, type Action } from '../views/keys.ts'
import { MessageDialog } from './message.ts'
import type { Shell } from './shell.ts'

/** Follows a game's files as its designer works on them. */
export interface Overseer {
  /** Once the first frame is shown. */
  watch(): void
  /** A file has been dropped on the window. */
  playFile(path: string): void
  /** Makes room in the canvas for the faults in the game's files, and returns what draws them. */
  makeRoom(): () => void
}

const REPEATING = ['up', 'down', 'left', 'right'] as const

/** Leaving these for a dropped file would lose work, or a match. */
const BUSY_SCREEN = /^(editor|online|room)$/

function inputOf(event: DeviceEvent): Input | undefined {
  if (event.type === 'pointer' && event.phase === 'down') return event.touch ? 'touch' : 'keys'
  if (event.type === 'pad' && event.down) return 'pad'
  return event.type === 'key' && event.down ? 'keys' : undefined
}

/** Connects the main loop to the screens: device events become actions, and frames draw the top screen. */
export class GameApp implements App {
  private readonly actions: ActionMap<Action>
  private hasPresented = false

  constructor(
    protected readonly shell: Shell,
    private readonly workshop?: Overseer,
  ) {
    this.actions = new ActionMap<Action>(
      () => {
        const { keys, gamepad, keyRepeat } = shell.definition.constants
        return {
          keys: keysInForce(keys, shell.settings.keys),
          buttons: gamepad,
          repeating: REPEATING,
          repeat: keyRepeat,
        }
      },
      (action) => this.act(action),
    )
  }

  handle(event: DeviceEvent): void {
    const { shell } = this
    if (event.type === 'restored') return shell.restoreGraphics()
    const input = inputOf(event)
    if (input) Object.assign(shell, { input, isPointing: event.type === 'pointer' })
    this.deliver(event)
    this.followTyping()
  }

  update(dt: number): void {
    const { game, canvas, settings, reporter, definition } = this.shell
    this.actions.update(dt)
    canvas.pictures.isPaused = settings.reducedMotion
    canvas.pictures.update(dt)
    canvas.graphics.post.update(dt)
    game.top.update(dt)
    this.shell.surroundings.update(dt)
    this.shell.notices.update(dt, game.top.holdsNotices)
    const problems = reporter.problems.splice(0)
    if (problems.length > 0) game.push(new MessageDialog(this.shell, definition.text.problem, problems.join('\n')))
  }

  draw(): void {
    this.render(false)
  }

  render(capture: boolean): Image | undefined {
    this.shell.followLanguage()
    this.shell.followMusic()
    const { game, canvas, surface, definition } = this.shell
    const drawProblems = this.workshop?.makeRoom()
    const draw = (): void => {
      canvas.pictures.scene(definition.effects.screenShader, () => {
        this.shell.surroundings.drawBackdrop()
        game.draw()
        this.shell.notices.draw()
      })
      // Outside the screen's shader, which may be the very thing that is wrong.
      drawProblems?.()
    }
    return canvas.graphics.frame(surface.size, draw, capture)
  }

  presented(): void {
    const { trace, game, canvas } = this.shell
    if (!this.hasPresented) {
      trace.ready()
      canvas.graphics.finishOpening()
      this.workshop?.watch()
      // Never shown: it spares the first move the stalls of a first shake and of keeping the scenery.
      canvas.graphics.post.rehearse(() => this.draw())
    }
    this.hasPresented = true
    trace.screen(game.top, canvas)
    this.followTyping()
  }

  nextFrameIn(): number {
    const { game, canvas, reporter, surroundings, notices } = this.shell
    if (canvas.graphics.post.active || surroundings.isFading || reporter.problems.length > 0) return 0
    return Math.min(
      game.top.nextFrameIn(),
      this.actions.nextRepeatIn,
      canvas.pictures.nextFrameIn,
      notices.nextFrameIn(),
    )
  }

  private deliver(event: DeviceEvent): void {
    const { game, canvas, surface } = this.shell
    const screen = game.top
    if (event.type === 'resize') canvas.resize(surface.size, surface.touchSide)
    if (event.type === 'pointer') canvas.graphics.shading.pointer = event
    if (event.type === 'close') {
      // A screen with unsaved work may object, even from under a dialog.
      if (!game.screens.toReversed().some((open) => open.intercept(event))) this.shell.quit()
      return
    }
    const isRelease = 'down' in event && !event.down
    if (screen.intercept(event) && !isRelease) return

    if (event.type === 'pointer') screen.point({ ...event, ...canvas.toPoints(event) })
    else if (event.type === 'file') this.openFile(event.path)
    else if (event.type === 'wheel') screen.controls.wheel(event.amount)
    else this.actions.handle(event)
    if (game.top !== screen) this.actions.releaseAll()
  }

  private followTyping(): void {
    const { game, canvas, surface } = this.shell
    const { focused } = game.top.controls
    surface.setTyping(focused?.field && canvas.toPixels(focused.rect))
  }

  private openFile(path: string): void {
    const { shell } = this
    if (shell.game.screens.some(({ name }) => BUSY_SCREEN.test(name))) return
    if (extensionOf(path) === '.json') shell.navigator.to.saves(path)
    else this.workshop?.playFile(path)
  }

  private act(action: Action): void {
    const { shell } = this
    if (action === 'fullscreen') shell.changeSettings({ fullscreen: !shell.surface.fullscreen })
    else shell.game.top.act(action)
  }
}
