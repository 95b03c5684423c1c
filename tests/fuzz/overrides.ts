import fc from 'fast-check'
import { readDefinition } from '../../game/content/constants/read.ts'
import { formatProblem } from '../../game/core/problems.ts'
import { readLevel, startSession } from '../../game/modes/levels.ts'
import { withSlip } from './damage.ts'
import type { Target } from './target.ts'

const SOURCE = `const base = 4
export const constants: object = {
  swap: { moves: (base + 1) * 2, calmDepth: 25, shuffles: 3 } as const,
  drop: { popSize: 4, maxGarbageFall: 30 },
  colors: { text: '#123', pieces: ['#fff'] },
  keys: { hint: ['h'] },
  modes: { timed: 'size: 5x5' },
}
export const looks = { wall: { sound: 'thud' } }
export const badges = { mine: { when: 'stars 1,200', title: 'Mine' }, far: { when: 'chapter Hills' } }
export const effects = { frameRates: { fire: 12 } }
export const text = { title: "Zoë's " + \`Gems\`, cheers: ['Olé'.repeat(2)] } // words`

const SCRAPS = [
  ...['', ...'{}[]()<>:;,.=\'"`/*-+09en \n\0\x1b“#', ' as ', '...', '${', '/*', '**9e9', '__proto__', 'toString:1,'],
  ...['(', '[', '{a:', '-', '1+', '`${', ' as ', '/*', 'a', '1,'].map((scrap) => scrap.repeat(20_000)),
]

export const overrides: Target = {
  inputs: fc.oneof(withSlip(SOURCE, SCRAPS), withSlip(SOURCE, [...'0123456789'])),
  read(input) {
    const { definition, problems } = readDefinition(input, 'constants.ts')
    const { constants, catalog } = definition
    for (const source of [constants.modes.timed, 'mode: drop']) {
      const session = startSession(readLevel(source, 'a.lvl', catalog), constants, 1)
      session.play(session.game.legalMoves()[0])
    }
    return problems.map(formatProblem)
  },
}
