import { setTimeout } from 'node:timers/promises'
import { run } from '../program.ts'
import { FRAME_PROBE, intoLevel, m3engine, SAMPLE_LEVEL } from '../scenes.ts'
import type { Row } from '../table.ts'

const LEFT_ALONE_SECONDS = 30
const WATCHED_SECONDS = 10

export const idle: Row = {
  rounds: 1,
  measure: () =>
    run(m3engine(intoLevel(SAMPLE_LEVEL), FRAME_PROBE), async (game) => {
      // No frames counts for nothing unless the probe is known to see them.
      await game.next('frame')
      await setTimeout(LEFT_ALONE_SECONDS * 1000)
      const start = Date.now()
      const cpuBefore = game.cpuSeconds()
      await setTimeout(WATCHED_SECONDS * 1000)
      const cpu = game.cpuSeconds() - cpuBefore
      game.stop()
      const lines: { event: string; at: number }[] = (await game.rest()).map((line) => JSON.parse(line))
      const frames = lines.filter(({ event }) => event === 'frame')
      const late = frames.filter(({ at }) => at >= start).length
      const what = `Left alone for ${LEFT_ALONE_SECONDS} s`
      const watched = `in the next ${WATCHED_SECONDS} s`
      return [
        {
          what: `${what}: frames drawn`,
          ...{ atMost: 0, value: late, unit: '' },
          detail: `${watched}; ${1 + frames.length - late} before`,
        },
        {
          what: `${what}: share of a core`,
          ...{ atMost: 2, value: (100 * cpu) / WATCHED_SECONDS, unit: '%' },
          detail: `${Math.round(cpu * 1000)} ms ${watched}`,
        },
      ]
    }),
}
