import { randomInt } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { constants, text, textures } from '../constants.ts'
import { Audio } from '../engine/audio/audio.ts'
import { messageOf, UserError } from '../engine/errors.ts'
import type { Size } from '../engine/geometry.ts'
import { Graphics } from '../engine/graphics/graphics.ts'
import { encodePng } from '../engine/graphics/image.ts'
import { runLoop, type Loop } from '../engine/platform/loop.ts'
import { GameWindow } from '../engine/platform/window.ts'
import { ResourceManager } from '../engine/resources/resource-manager.ts'
import { Canvas } from '../engine/ui/canvas.ts'
import { Kit } from '../engine/ui/kit.ts'
import { GameApp } from './app.ts'
import { Campaign } from './content/campaign.ts'
import { openGameFolder, type GameFolder } from './content/game-folder.ts'
import type { Context } from './context.ts'
import { Game } from './game.ts'
import { prepareFirstScreen, type Start } from './screens/first-screen.ts'
import { Storage } from './storage/storage.ts'
import { Trace } from './trace.ts'

export interface LaunchOptions extends Start {
  folder?: string
  mute?: boolean
  dataDir?: string
  screenshot?: string
  trace?: boolean
  traceUi?: boolean
  windowSize?: Size
}

const SOUND_EXTENSIONS = ['.wav', '.ogg', '.mp3']
const MUSIC = 'music'
const FRAME_SECONDS = 1 / 60
/** A screen that never rests, such as a falling pair, is pictured after this many frames. */
const MOST_SETTLING_FRAMES = 600

function openCanvas(window: GameWindow, { folders }: GameFolder, report: Context['report']): Canvas {
  const resources = new ResourceManager(window.gl, folders, report)
  const canvas = new Canvas(new Graphics(window.gl, resources, { font: constants.font }), resources)
  canvas.resize(window.size)
  window.setIcon(resources.texture(textures.windowIcon).atLeast(64, 64))
  return canvas
}

function writeScreenshot(app: GameApp, { game }: Context, path: string): void {
  for (let frame = 0; frame < MOST_SETTLING_FRAMES && !game.top.isSettled; frame++) game.top.update(FRAME_SECONDS)
  const image = app.render(true)
  app.presented()
  try {
    if (image) writeFileSync(path, encodePng(image))
  } catch (error) {
    throw new UserError(`${path}: the screenshot could not be written (${messageOf(error)})`)
  }
}

/** Opens the window, and resolves once the player has closed it. */
export async function launch(options: LaunchOptions): Promise<void> {
  let loop: Loop | undefined
  const problems: string[] = []
  const told = new Set<string>()
  const warn = (message: string): void => {
    if (!told.has(message)) console.error(message)
    told.add(message)
  }
  const report = (problem: string): void => {
    if (!told.has(problem)) problems.push(problem)
    warn(problem)
    loop?.wake()
  }
  // Bad input is refused before any window appears.
  const folder = openGameFolder(options.folder)
  const showFirstScreen = await prepareFirstScreen(options, warn)
  const storage = new Storage({ gameId: folder.id, dataDir: options.dataDir }, report)
  const { fullscreen } = storage.settings.values
  const window = await GameWindow.open({ ...constants.window, ...options.windowSize, title: text.title, fullscreen })
  const isSilent = options.mute || options.screenshot !== undefined
  const audio = isSilent
    ? undefined
    : await Audio.open((name) => folder.folders.find('sounds', name, SOUND_EXTENSIONS), report)
  const applyVolumes = (): void => {
    const { effectsVolume, musicVolume } = storage.settings.values
    audio?.setVolumes({ effects: effectsVolume, music: musicVolume })
  }

  try {
    const canvas = openCanvas(window, folder, report)
    const context: Context = {
      canvas,
      kit: new Kit(canvas, { textures, colors: constants.colors, textSizes: constants.textSizes }),
      audio: audio ?? { play: () => undefined },
      storage,
      game: new Game(),
      trace: new Trace(options),
      folder,
      wake: () => loop?.wake(),
      readCampaign: () => new Campaign(folder.root, warn),
      newSeed: () => options.seed ?? randomInt(2 ** 32),
      changeSettings(changes) {
        storage.settings.update(changes)
        window.fullscreen = storage.settings.values.fullscreen
        applyVolumes()
      },
      report,
      quit() {
        context.game.leaveAll()
        loop?.stop()
      },
    }
    showFirstScreen(context)
    const app = new GameApp(context, window, problems)
    if (options.screenshot !== undefined) return writeScreenshot(app, context, options.screenshot)
    loop = runLoop(window, app)
    applyVolumes()
    audio?.playMusic(MUSIC)
    await loop.done
  } finally {
    audio?.close()
    window.close()
  }
}
