import { readFileSync, writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { inProject } from '../scripts/project.mjs'
import { describeMachine } from './machine.ts'
import type { Request } from './request.ts'
import { tableOf, type Figure } from './table.ts'
import { prepareWorkspace } from './workspace.ts'

const PAGE = inProject('docs/performance.md')
const MARKER = '<!-- results -->'

export async function runBenchmarks({ rows, rounds, profile, write }: Request): Promise<void> {
  await prepareWorkspace()
  if (profile) {
    for (const [name, row] of rows) if (row.profile) console.log(`## ${name}\n\n${await row.profile()}\n`)
    return
  }
  const machine = await describeMachine()
  const figures: Figure[] = []
  for (const [name, row] of rows) {
    console.error(`Measuring ${name}...`)
    figures.push(...(await row.measure(rounds ?? row.rounds)))
  }
  const results = await tidy(`${machine}\n\n${tableOf(figures)}`)
  console.log(results)
  if (!write) return
  const [before, , after] = readFileSync(PAGE, 'utf8').split(MARKER)
  if (after === undefined) throw new Error(`${PAGE} needs two lines of ${MARKER} for the table to go between`)
  writeFileSync(PAGE, await tidy([before, results, after].join(`\n${MARKER}\n\n`)))
}

async function tidy(markdown: string): Promise<string> {
  return format(markdown, { ...(await resolveConfig(PAGE)), filepath: PAGE })
}
