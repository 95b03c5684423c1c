import { constants, textures } from '../../../constants.ts'
import { centerOf, inset, type Rect } from '../../../engine/geometry.ts'
import type { Kit } from '../../../engine/ui/kit.ts'
import { columns, Cutter } from '../../../engine/ui/layout.ts'
import { formatNumber } from '../../words.ts'

/** The result of a game between two. */
export interface Duel {
  title: string
  verdict: string
  isHappy: boolean
  sides: { name: string; score: number; detail: string; isWinner: boolean }[]
}

export const DUEL_HEIGHT = 200

/** Each side's numbers, and a trophy over the winner's. */
export function drawDuel(kit: Kit, rect: Rect, { sides }: Duel): void {
  const { colors, textSizes } = constants
  columns(rect, sides.length, 12).forEach((column, index) => {
    const { name, score, detail, isWinner } = sides[index]
    const color = isWinner ? colors.accent : colors.dimText
    const cut = new Cutter(inset(column, 10))
    kit.canvas.frame(textures.inset, column, 18)
    const icon = isWinner ? textures.icons.trophy : textures.garbage
    kit.canvas.picture(icon, centerOf(cut.top(66)), isWinner ? 62 : 46, { color })
    kit.write(name, cut.top(34), { color: isWinner ? colors.text : color })
    kit.write(formatNumber(score), cut.top(48), { size: textSizes.heading, color })
    kit.write(detail, cut.rest, { size: textSizes.small, color: colors.dimText })
  })
}
