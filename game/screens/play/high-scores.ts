import { constants } from '../../../constants.ts'
import { inset, type Rect } from '../../../engine/geometry.ts'
import type { Kit } from '../../../engine/ui/kit.ts'
import { Cutter } from '../../../engine/ui/layout.ts'
import type { HighScore } from '../../storage/progress.ts'
import { formatDate, formatNumber } from '../../words.ts'

export const SCORE_ROW = 30

/** The row of `ownRank`, counted from 1, stands out. */
export function drawHighScores(kit: Kit, rect: Rect, scores: readonly HighScore[], ownRank?: number): void {
  const { colors, textSizes } = constants
  const cut = new Cutter(inset(rect, 16, 0))
  scores.forEach(({ score, date }, index) => {
    const row = new Cutter(cut.top(SCORE_ROW))
    const style = { size: textSizes.small, color: index + 1 === ownRank ? colors.accent : colors.dimText }
    kit.write(`${index + 1}.  ${formatNumber(score)}`, row.left(170), { ...style, align: 'left' })
    kit.write(formatDate(date), row.rest, { ...style, align: 'right' })
  })
}
