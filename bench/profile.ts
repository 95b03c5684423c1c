import { readFileSync } from 'node:fs'
import type { Profiler } from 'node:inspector'
import { basename, join } from 'node:path'
import { cacheFolder } from './workspace.ts'

/** Smaller shares of the whole time are left out. */
const LEAST_SHARE = 0.01
const BUSIEST = 20

interface Call {
  name: string
  own: number
  total: number
  callees: Call[]
}

const pathOf = (row: string): string => join(cacheFolder, `${row}.cpuprofile`)

/** The flags that make Node write a row's profile as it exits. */
export function profileFlags(row: string): string[] {
  return ['--cpu-prof', '--cpu-prof-interval=250', `--cpu-prof-dir=${cacheFolder}`, `--cpu-prof-name=${row}.cpuprofile`]
}

function callTree({ nodes, samples = [], timeDeltas = [] }: Profiler.Profile): Call {
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const ownTimes = new Map<number, number>()
  samples.forEach((id, index) => ownTimes.set(id, (ownTimes.get(id) ?? 0) + timeDeltas[index] / 1000))
  const callOf = ({ id, callFrame: { functionName, url, lineNumber }, children = [] }: Profiler.ProfileNode): Call => {
    const callees = children.flatMap((child) => byId.get(child) ?? []).map(callOf)
    const own = ownTimes.get(id) ?? 0
    const place = url.startsWith('node:') ? url : url && `${basename(url)}:${lineNumber + 1}`
    const total = callees.reduce((sum, callee) => sum + callee.total, own)
    return { name: `${functionName || '(anonymous)'} ${place}`, own, total, callees }
  }
  return callOf(nodes[0])
}

const line = (milliseconds: number, words: string): string => `${milliseconds.toFixed(1).padStart(8)} ms  ${words}`

/** Of a chain of calls that only pass their time on, the first and the last are shown. */
function outline(call: Call, least: number, depth: number): string[] {
  const heirOf = ({ callees, total }: Call): Call | undefined => callees.find((next) => next.total > total - least / 2)
  let last = call
  for (let heir; (heir = heirOf(last));) last = heir
  const callees = last.callees.filter(({ total }) => total >= least).sort((a, b) => b.total - a.total)
  const name = last === call ? call.name : `${call.name} ... ${last.name}`
  return [line(call.total, '  '.repeat(depth) + name), ...callees.flatMap((next) => outline(next, least, depth + 1))]
}

function busiest(root: Call): string[] {
  const ownTimes = new Map<string, number>()
  const add = ({ name, own, callees }: Call): void => {
    ownTimes.set(name, (ownTimes.get(name) ?? 0) + own)
    callees.forEach(add)
  }
  add(root)
  return [...ownTimes]
    .sort(([, a], [, b]) => b - a)
    .slice(0, BUSIEST)
    .map(([name, time]) => line(time, name))
}

export function describeProfile(row: string): string {
  const root = callTree(JSON.parse(readFileSync(pathOf(row), 'utf8')))
  return [
    ...['Calls, with all that they call:', ...outline(root, root.total * LEAST_SHARE, 0), ''],
    ...['Functions, by their own time:', ...busiest(root), ''],
    `Chrome's developer tools open the whole profile: ${pathOf(row)}`,
  ].join('\n')
}
