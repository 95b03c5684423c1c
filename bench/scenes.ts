import { readFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { PNG } from 'pngjs'
import { inProject } from '../scripts/project.mjs'
import { shrink } from '../engine/graphics/image.ts'
import { SETTLED_MILLISECONDS } from '../engine/hosts/node/memo.ts'
import { encodePng } from '../engine/hosts/node/pictures/png.ts'
import { run, type Command } from './program.ts'
import { median } from './sampling.ts'
import { builtProgram, scratch, writeScratch } from './workspace.ts'

/** Of every window, in pixels. */
export const SIDE = 800
export const WARM_UP_FRAMES = 40
export const TIMED_FRAMES = 160

const godot = (driver: string): string[] => [
  ...['godot3', '--path', inProject('bench/peers/godot'), '--resolution', `${SIDE}x${SIDE}`],
  ...['--video-driver', driver, '--audio-driver', 'Dummy'],
]

const ENGINES = {
  m3engine: [process.execPath, builtProgram('sprites')],
  bare: [process.execPath, builtProgram('bare')],
  plain: [process.execPath, builtProgram('plain')],
  love: ['love', inProject('bench/peers/love')],
  godotGles2: godot('GLES2'),
  godotGles3: godot('GLES3'),
}

export type Engine = keyof typeof ENGINES

/** Every engine gets the same file, already at the size that it is drawn at, so that none pays for scaling it down. */
export function pictureFor(count: number): string {
  const side = Math.ceil(SIDE / Math.sqrt(count))
  const star = PNG.sync.read(readFileSync(inProject('textures/piece-star.png')))
  return writeScratch(`sprite-${side}.png`, encodePng(shrink(star, side, side)))
}

/** `count` sprites, a square number, fill the window and move in every frame. */
export function spriteScene(engine: Engine, count: number): Command {
  const env = {
    BENCH_SIDE: String(SIDE),
    BENCH_SPRITES: String(count),
    BENCH_FRAMES: String(WARM_UP_FRAMES + TIMED_FRAMES),
    BENCH_PICTURE: pictureFor(count),
  }
  return { words: ENGINES[engine], env }
}

/** The median frame of one run, in milliseconds. */
export async function frameTime(engine: Engine, count: number): Promise<number> {
  const { times } = await run(spriteScene(engine, count), (scene) => scene.next<{ times: number[] }>('frames'))
  return median(times.slice(WARM_UP_FRAMES))
}

export const SAMPLE_LEVEL = inProject('levels/6 Classic/12-the-classic.lvl')
export const FRAME_PROBE = ['--require', inProject('bench/frame-probe.cjs')]

export function m3engine(args: string[], nodeFlags: string[] = []): Command {
  return { words: [process.execPath, ...nodeFlags, inProject('bin/m3engine.js'), ...args] }
}

/** The arguments that open a level in a window like the peers'. */
export function intoLevel(level: string): string[] {
  const window = ['--window-size', `${SIDE}x${SIDE}`, '--mute', '--trace']
  return ['--level', level, '--seed', '1', '--data-dir', scratch('data'), ...window]
}

/** Milliseconds from spawn to the first presented frame, and the memory in use then. */
export function firstFrame(command: Command): Promise<{ milliseconds: number; megabytes: number }> {
  return run(command, async (program) => {
    await program.next('ready')
    return { milliseconds: program.milliseconds(), megabytes: program.megabytes() }
  })
}

/** Launches the game, and quits as a player would, so that it leaves all its caches. */
export async function warmUp(command: Command): Promise<void> {
  // What is younger than this is not remembered.
  await setTimeout(SETTLED_MILLISECONDS)
  await run(command, async (game) => {
    await game.next('ready')
    game.quit()
    await game.rest()
  })
}
