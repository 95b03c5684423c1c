import sharp from 'sharp'
import { textures } from '../../defaults.ts'
import { inProject } from '../../scripts/project.mjs'
import { interleave, median } from '../sampling.ts'
import { firstFrame, intoLevel, m3engine, warmUp } from '../scenes.ts'
import { ratio, type Figure, type Row } from '../table.ts'
import { scratch, writeScratch } from '../workspace.ts'

const LEVEL = `moves: 20\ncolors: 6\n${'? ? ? ? ? ? ? ?\n'.repeat(8)}`
const SIDE = 4096

async function launchOf(game: string): Promise<() => ReturnType<typeof firstFrame>> {
  const level = writeScratch(`${game}/levels/one.lvl`, LEVEL)
  const command = m3engine([scratch(game), ...intoLevel(level)])
  await warmUp(command)
  return () => firstFrame(command)
}

export const pictures: Row = {
  rounds: 7,
  async measure(rounds) {
    for (const name of textures.pieces.slice(0, 6)) {
      const png = sharp(inProject(`textures/${name}.png`))
        .resize(SIDE)
        .png()
      writeScratch(`large/textures/${name}.png`, await png.toBuffer())
    }
    const contenders = { large: await launchOf('large'), builtIn: await launchOf('built-in') }
    const samples = await interleave(rounds, contenders)
    const figure = (what: string, field: 'milliseconds' | 'megabytes', unit: string): Figure => {
      const [large, builtIn] = [samples.large, samples.builtIn].map((runs) => median(runs.map((run) => run[field])))
      return {
        what: `${what} with six ${SIDE}-pixel pieces, to the built-in ones`,
        atMost: 1.1,
        ...ratio(large, builtIn, unit),
      }
    }
    return [figure('Launch', 'milliseconds', 'ms'), figure('Memory', 'megabytes', 'MB')]
  },
}
