import { medians } from '../sampling.ts'
import { frameTime } from '../scenes.ts'
import { ratio, type Figure, type Row } from '../table.ts'

export const sprites: Row = {
  rounds: 5,
  async measure(rounds) {
    const figures: Figure[] = []
    for (const count of [100, 4096]) {
      const { m3engine, love, bare } = await medians(rounds, {
        m3engine: () => frameTime('m3engine', count),
        love: () => frameTime('love', count),
        bare: () => frameTime('bare', count),
      })
      const what = `Frame of ${count.toLocaleString('en')} sprites`
      figures.push(
        { what: `${what}, to LÖVE`, atMost: 0.8, ...ratio(m3engine, love, 'ms') },
        { what: `${what}, to one bare GL call`, ...ratio(m3engine, bare, 'ms') },
      )
    }
    return figures
  },
}
