import type { Constants } from '../../core/definition.ts'
import { whyNotPlayed } from '../../core/guide.ts'
import type { Level } from '../../core/mode.ts'
import { quote, type Problem } from '../../core/problems.ts'
import { startSession } from '../../modes/levels.ts'

const SEEDS = 100
/** New pieces can start a cascade that spoils almost any second move. The player then goes on unguided. */
const BEARABLE_FAILURES = 5

/** Plays a level's guided moves with many seeds, and tells of the first that never works, or too often does not. */
export function guideProblems(level: Level, file: string, constants: Constants): Problem[] {
  const { guide = [] } = level
  if (guide.length === 0) return []
  let sessions = Array.from({ length: SEEDS }, (_, index) => startSession(level, constants, index + 1))
  for (const { move, line, column } of guide) {
    const problem = (severity: Problem['severity'], fault: string): Problem[] => [
      { severity, file, line, column, message: `the guided move ${quote(move)} ${fault}` },
    ]
    if (level.players > 1) return problem('error', 'is never shown, as only a level for one player is guided')
    const causes = sessions.map((session) =>
      session.game.status === 'playing' ? whyNotPlayed(() => session.enter(move)) : 'the game is over',
    )
    const first = causes.findIndex((cause) => cause !== undefined)
    const example = `--seed ${sessions[first]?.seed} (${causes[first]})`
    sessions = sessions.filter((_, index) => causes[index] === undefined)
    const failures = SEEDS - sessions.length
    if (failures === SEEDS) return problem('error', `cannot be played (${causes[first]})`)
    if (failures > BEARABLE_FAILURES) {
      const mend = 'write in the pieces that it needs'
      return problem(
        'warning',
        `depends on chance: it fails with ${failures} of ${SEEDS} seeds, as with ${example}; ${mend}`,
      )
    }
  }
  return []
}
