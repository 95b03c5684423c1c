import { run } from '../program.ts'
import { m3engine } from '../scenes.ts'
import type { Figure, Row } from '../table.ts'
import { scratch } from '../workspace.ts'

const COUNT = 50
/** Five minutes on each of two cores. */
const MOST_CPU_SECONDS = 600
const POLL_MILLISECONDS = 100
const OPTIONS = ['--bot', 'casual', '--jobs', '2', '--json']

/** A process's time can be read only while it runs. */
function timed<Entry>(words: string[]): Promise<{ entries: Entry[]; seconds: number }> {
  return run({ ...m3engine([...words, ...OPTIONS]), seconds: MOST_CPU_SECONDS }, async (program) => {
    let seconds = 0
    const poll = setInterval(() => {
      try {
        seconds = program.cpuSeconds()
      } catch {
        clearInterval(poll)
      }
    }, POLL_MILLISECONDS)
    const lines = await program.rest().finally(() => clearInterval(poll))
    return { entries: JSON.parse(lines.join('\n')), seconds }
  })
}

export const generate: Row = {
  rounds: 1,
  async measure(rounds) {
    const figures: Figure[] = []
    for (const mode of ['swap', 'tap', 'link']) {
      const misses: number[] = []
      let seconds = 0
      for (let seed = 1; seed <= rounds; seed++) {
        const folder = scratch(`generated-${mode}-${seed}`)
        const made = await timed<{ wanted: number }>([
          'generate',
          folder,
          `--count=${COUNT}`,
          `--mode=${mode}`,
          `--seed=${seed}`,
        ])
        const fresh = await timed<{ winRate: number }>(['playtest', folder, '--games=300', `--seed=${1000 + seed}`])
        misses.push(...made.entries.map(({ wanted }, index) => Math.abs(wanted - fresh.entries[index].winRate)))
        seconds += made.seconds / rounds
      }
      const near = misses.filter((miss) => miss <= 0.1).length
      const detail = `${near} of ${misses.length}; the worst is ${Math.round(100 * Math.max(...misses))} points off`
      figures.push(
        {
          what: `Generating ${COUNT} ${mode} levels`,
          value: seconds,
          unit: ' s',
          atMost: MOST_CPU_SECONDS,
          detail: 'CPU time of all threads',
        },
        { what: 'Of those, within 10 points', value: (100 * near) / misses.length, unit: '%', atLeast: 90, detail },
      )
    }
    return figures
  },
}
