import { quantilesOf } from '../../game/tools/playtest/statistics.ts'
import { run } from '../program.ts'
import { interleave, median } from '../sampling.ts'
import { frameTime, SIDE } from '../scenes.ts'
import { ratio, type Row } from '../table.ts'
import { builtProgram, scratch, writeScratch } from '../workspace.ts'

const FEW = 20
const MANY = 2000

/** In milliseconds. */
interface Scroll {
  opening: number
  times: number[]
}

/** All levels are in one chapter, which is the most work for the map. */
function scrollerOf(count: number): () => Promise<Scroll> {
  writeScratch(`map-${count}/constants.ts`, 'export const constants = { menu: { map: true } }')
  for (let number = 1; number <= count; number++) writeScratch(`map-${count}/levels/chapter/${number}.lvl`, 'size: 8x8')
  const words = [process.execPath, builtProgram('map'), scratch(`map-${count}`), scratch('map-data'), String(SIDE)]
  return () =>
    run({ words }, async (game) => {
      const scroll = await game.next<Scroll>('frames')
      await game.rest()
      return scroll
    })
}

export const map: Row = {
  rounds: 3,
  async measure(rounds) {
    const samples = await interleave<'few' | 'many' | 'bare', Scroll | number>(rounds, {
      few: scrollerOf(FEW),
      many: scrollerOf(MANY),
      bare: () => frameTime('bare', 100),
    })
    const [few, many] = [samples.few, samples.many] as Scroll[][]
    const bare = median(samples.bare as number[])
    const at = (runs: Scroll[], share: number): number => median(runs.map(({ times }) => quantilesOf(times)(share)))
    const opening = (runs: Scroll[]): number => median(runs.map(({ opening }) => opening))
    return [
      {
        what: `Scrolling a map of ${MANY} levels: median frame, to one of ${FEW}`,
        atMost: 1.3,
        ...ratio(at(many, 0.5), at(few, 0.5), 'ms'),
      },
      { what: `Scrolling a map of ${MANY} levels: p99 frame, to a bare frame`, ...ratio(at(many, 0.99), bare, 'ms') },
      { what: `Opening a map of ${MANY} levels, to one of ${FEW}`, ...ratio(opening(many), opening(few), 'ms') },
    ]
  },
}
