// What a process takes of the machine, as Linux tells it.
import { readFileSync, readlinkSync } from 'node:fs'

/** The unit of times in /proc, on every Linux. */
const TICKS_A_SECOND = 100

export function residentMegabytes(pid: number | undefined): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024
}

/** PSS, but with the executable counted in full: the benchmark runs on Node too, and would take a share of it. */
export function proportionalMegabytes(pid: number | undefined): number {
  const executable = readlinkSync(`/proc/${pid}/exe`)
  const mappings = readFileSync(`/proc/${pid}/smaps`, 'utf8').split(/^(?=[\da-f]+-)/m)
  const kilobytes = mappings.map((text) => (text.includes(executable) ? /^Rss: +(\d+)/m : /^Pss: +(\d+)/m).exec(text))
  return kilobytes.reduce((sum, match) => sum + Number(match?.[1]), 0) / 1024
}

/** Of all threads, in the program and in the kernel. */
export function cpuSeconds(pid: number | undefined): number {
  const [user, kernel] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11)
  return (Number(user) + Number(kernel)) / TICKS_A_SECOND
}
