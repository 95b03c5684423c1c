import { printable } from './terminal.ts'

const BAR_WIDTH = 24

/** Draws on a terminal alone, so that logs stay clean. */
export class ProgressBar {
  constructor(private readonly stream: NodeJS.WriteStream) {}

  show(share: number, note: string): void {
    const bar = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.')
    this.draw(`[${bar}] ${Math.floor(100 * share)}% ${note}`)
  }

  clear(): void {
    this.draw('')
  }

  private draw(line: string): void {
    if (this.stream.isTTY) this.stream.write(`\r${printable(line).slice(0, (this.stream.columns || 80) - 1)}\x1b[K`)
  }
}
