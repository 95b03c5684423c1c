import { existsSync, mkdtempSync, symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { allAddons } from '../../engine/hosts/node/native/addon.ts'
import { cacheFolder } from '../../engine/hosts/node/native/locate.ts'
import { describeProfile, profileFlags } from '../profile.ts'
import { run, type Command } from '../program.ts'
import { interleave, median } from '../sampling.ts'
import { firstFrame, FRAME_PROBE, intoLevel, m3engine, SAMPLE_LEVEL, spriteScene, warmUp } from '../scenes.ts'
import { ratio, type Figure, type Row } from '../table.ts'
import { scratch } from '../workspace.ts'

const game = (): Command => m3engine(intoLevel(SAMPLE_LEVEL))

/** A cache with nothing but the addons, which an install sets up. */
function emptyCache(): Command['env'] {
  const folder = mkdtempSync(scratch('cache-'))
  for (const addon of allAddons.map(cacheFolder).filter(existsSync)) symlinkSync(addon, join(folder, basename(addon)))
  return { M3ENGINE_CACHE_DIR: folder }
}

const contenders = {
  game: () => firstFrame(game()),
  first: () => firstFrame({ ...game(), env: emptyCache() }),
  gles2: () => firstFrame(spriteScene('godotGles2', 100)),
  gles3: () => firstFrame(spriteScene('godotGles3', 100)),
  love: () => firstFrame(spriteScene('love', 100)),
  plain: () => firstFrame(spriteScene('plain', 100)),
  bare: () => firstFrame(spriteScene('bare', 100)),
}

export const launch: Row = {
  rounds: 7,
  async measure(rounds) {
    await warmUp(game())
    // Fills the file cache and the driver's shader cache.
    await interleave(1, contenders)
    const samples = await interleave(rounds, contenders)
    type Name = keyof typeof contenders
    const of = (name: Name, field: 'milliseconds' | 'megabytes'): number =>
      median(samples[name].map((run) => run[field]))
    const time = (what: string, peer: Name, atMost?: number, ours: Name = 'game'): Figure => {
      return { what, atMost, ...ratio(of(ours, 'milliseconds'), of(peer, 'milliseconds'), 'ms') }
    }
    const memory = (what: string, peer: Name, atMost?: number): Figure => {
      return { what, atMost, ...ratio(of('game', 'megabytes'), of(peer, 'megabytes'), 'MB') }
    }
    return [
      time('Launch, to bare Node, SDL and GL', 'plain', 1.25),
      time("Launch, to the engine's empty window", 'bare'),
      time('Launch, to Godot (GLES3, its default)', 'gles3', 0.7),
      time('Launch, to Godot (GLES2)', 'gles2', 0.55),
      time('Launch, to LÖVE', 'love'),
      time('The very first launch, to bare Node, SDL and GL', 'plain', undefined, 'first'),
      memory('Memory, to bare Node, SDL and GL', 'plain', 1.15),
      memory('Memory, to Godot (GLES3, its default)', 'gles3', 0.65),
      memory('Memory, to Godot (GLES2)', 'gles2', 0.65),
      memory('Memory, to LÖVE', 'love'),
    ]
  },

  async profile() {
    await warmUp(game())
    const command = m3engine(intoLevel(SAMPLE_LEVEL), [...profileFlags('launch'), ...FRAME_PROBE])
    await run({ ...command, env: { BENCH_ONE_FRAME: 'yes' } }, (game) => game.rest())
    return describeProfile('launch')
  },
}
