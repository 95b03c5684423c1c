import { readFileSync } from 'node:fs'
import { inProject } from '../../scripts/project.mjs'
import { run } from '../program.ts'
import { interleave, median } from '../sampling.ts'
import { firstFrame, intoLevel, m3engine, warmUp } from '../scenes.ts'
import { ratio, type Figure, type Row } from '../table.ts'
import { builtProgram, scratch, writeScratch } from '../workspace.ts'

type Counts = Record<'mechanics' | 'levels' | 'languages', number>
type Reading = Record<'count' | 'milliseconds' | 'kilobytes', number>

const USUAL: Counts = { mechanics: 20, levels: 200, languages: 2 }
const TENFOLD: Counts = { mechanics: 200, levels: 2000, languages: 20 }
const MOST_GROWTH = 12
const CODES = 'es de fr it pt nl sv da nb fi pl cs sk hu ro tr id vi ca hr'.split(' ')

/** A mechanic's name has no digits. */
const inLetters = (number: number): string => String(number).replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)])

/** All levels are in one chapter, which is the most work for the locks and the map. */
function gameOf({ mechanics, levels, languages }: Counts): string {
  const name = `weight-${levels}`
  const [oven, spanish] = ['mechanics/oven.mech', 'languages/es.po'].map((path) => readFileSync(inProject(path)))
  writeScratch(`${name}/constants.ts`, 'export const constants = { menu: { map: true } }')
  for (let number = 1; number <= mechanics; number++)
    writeScratch(`${name}/mechanics/oven-${inLetters(number)}.mech`, oven)
  for (let number = 1; number <= levels; number++) writeScratch(`${name}/levels/chapter/${number}.lvl`, 'size: 8x8')
  for (const code of CODES.slice(0, languages)) writeScratch(`${name}/languages/${code}.po`, spanish)
  return scratch(name)
}

function reading(kind: keyof Counts, folder: string, counts: Counts): Promise<Reading> {
  return run({ words: [process.execPath, '--expose-gc', builtProgram('weight'), kind, folder] }, async (program) => {
    const read = await program.next<Reading>('read')
    if (read.count !== counts[kind]) throw new Error(`Only ${read.count} of ${counts[kind]} ${kind} were read`)
    return read
  })
}

function growthOf<Field extends string>(
  { usual, tenfold }: Record<'usual' | 'tenfold', Record<Field, number>[]>,
  field: Field,
  unit: string,
): Omit<Figure, 'what'> {
  const [large, small] = [tenfold, usual].map((runs) => median(runs.map((one) => one[field])))
  return ratio(large, small, unit)
}

export const weight: Row = {
  rounds: 3,
  async measure(rounds) {
    const folders = [USUAL, TENFOLD].map(gameOf)
    const figures: Figure[] = []
    for (const kind of ['mechanics', 'levels', 'languages'] as const) {
      const runs = await interleave(rounds, {
        usual: () => reading(kind, folders[0], USUAL),
        tenfold: () => reading(kind, folders[1], TENFOLD),
      })
      const what = `${TENFOLD[kind]} ${kind}, to ${USUAL[kind]}`
      figures.push({ what: `Reading ${what}`, atMost: MOST_GROWTH, ...growthOf(runs, 'milliseconds', 'ms') })
      figures.push({ what: `Memory of ${what}`, atMost: MOST_GROWTH, ...growthOf(runs, 'kilobytes', 'kB') })
    }
    const [usual, tenfold] = folders.map((folder) => m3engine([folder, ...intoLevel(`${folder}/levels/chapter/1.lvl`)]))
    for (const command of [usual, tenfold]) await warmUp(command)
    const runs = await interleave(rounds, { usual: () => firstFrame(usual), tenfold: () => firstFrame(tenfold) })
    return [
      ...figures,
      { what: 'Launch with ten times all three', ...growthOf(runs, 'milliseconds', 'ms') },
      { what: 'Memory at launch with ten times all three', ...growthOf(runs, 'megabytes', 'MB') },
    ]
  },
}
