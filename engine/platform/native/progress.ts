export interface Progress {
  advance(): void
  end(): void
}

const barWidth = 30

/** A bar that redraws itself on a terminal, and a line for each tenth in a log. `expected` may be a little off. */
export function showProgress(expected: number): Progress {
  const { stderr } = process
  let done = 0
  let tenthsShown = 0
  return {
    advance() {
      const share = Math.min(++done / expected, 0.99)
      const percent = Math.floor(share * 100)
      if (stderr.isTTY) {
        stderr.write(`\r  [${'#'.repeat(Math.round(share * barWidth)).padEnd(barWidth, '-')}] ${percent}%`)
      } else if (Math.floor(percent / 10) > tenthsShown) {
        tenthsShown = Math.floor(percent / 10)
        stderr.write(`  ${percent}%\n`)
      }
    },
    end() {
      if (stderr.isTTY && done > 0) stderr.write('\r\x1b[K')
    },
  }
}
