import { Argument, Command, InvalidArgumentError } from 'commander'
import { browser } from './rows/browser.ts'
import { cascade } from './rows/cascade.ts'
import { casual } from './rows/casual.ts'
import { download } from './rows/download.ts'
import { generate } from './rows/generate.ts'
import { idle } from './rows/idle.ts'
import { launch } from './rows/launch.ts'
import { map } from './rows/map.ts'
import { mechanics } from './rows/mechanics.ts'
import { modes } from './rows/modes.ts'
import { pictures } from './rows/pictures.ts'
import { release } from './rows/release.ts'
import { rules } from './rows/rules.ts'
import { scale } from './rows/scale.ts'
import { sprites } from './rows/sprites.ts'
import { threads } from './rows/threads.ts'
import { weight } from './rows/weight.ts'
import type { Row } from './table.ts'

const ROWS: Record<string, Row> = {
  sprites,
  browser,
  download,
  cascade,
  launch,
  pictures,
  idle,
  rules,
  release,
  modes,
  casual,
  generate,
  mechanics,
  threads,
  map,
  scale,
  weight,
}

export interface Request {
  rows: [name: string, row: Row][]
  rounds?: number
  profile?: boolean
  write?: boolean
}

function parseRounds(text: string): number {
  if (!/^[1-9]\d?$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 99.')
  return Number(text)
}

/** Reads the command line, and exits if it is wrong. */
export function readRequest(): Request {
  const command = new Command('npm run bench --')
    .description('Measures m3engine beside LÖVE, Godot, PixiJS and match3.')
    .addArgument(new Argument('[rows...]', 'what to measure (default: all)').choices(Object.keys(ROWS)))
    .option('--rounds <number>', 'how often each contender runs (default: 3, and more for launches)', parseRounds)
    .option('--profile', 'show where the time goes in the launch and cascade rows, instead of measuring')
    .option('--write', 'put the table into docs/performance.md')
    .parse()
  const { args } = command
  const options = command.opts<Omit<Request, 'rows'>>()
  if (options.write && (args.length > 0 || options.profile)) {
    command.error('error: --write replaces the whole table, so it takes neither rows nor --profile')
  }
  const unprofiled = options.profile && args.find((name) => !ROWS[name].profile)
  if (unprofiled) command.error(`error: the ${unprofiled} row has no profile; launch and cascade have`)
  return { ...options, rows: Object.entries(ROWS).filter(([name]) => args.length === 0 || args.includes(name)) }
}
