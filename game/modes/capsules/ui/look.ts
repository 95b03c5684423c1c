import { formatNumber } from '../../../core/words.ts'
import { DOWN, UP } from '../../../well/rules/move.ts'
import { kindOf } from '../../../well/rules/pieces.ts'
import { heldPair, type WellLook } from '../../../well/views/look.ts'
import type { CapsulesLevel } from '../level.ts'
import { formOf, HANGING, isGerm, JOINED, LOOSE, MARKS, withForm } from '../pieces.ts'

const QUARTER_TURN = Math.PI / 2

export const look: WellLook = {
  texture({ capsules: { germs, loose, halves, crust } }, piece) {
    const form = formOf(piece)
    return (form === HANGING ? germs : form === LOOSE ? loose : halves)[kindOf(piece) - 1] ?? crust
  },

  /** A half's picture is open at its top. */
  rotation: (piece) => Math.max(0, formOf(piece) - JOINED) * QUARTER_TURN,
  marked: (kind, mark = '') => withForm(kind, Math.max(0, MARKS.indexOf(mark))),

  held: ([pivot, partner], at, turns) =>
    heldPair([withForm(pivot, JOINED + UP), withForm(partner, JOINED + DOWN)], at, turns).map((half) => ({
      ...half,
      style: { rotation: turns * QUARTER_TURN },
    })),

  wall: ({ capsules }) => capsules.wall,
  sounds: {
    move: 'capsules-move',
    rotate: 'capsules-turn',
    land: 'capsules-land',
    drop: 'capsules-drop',
    pop: 'capsules-line',
  },
  popSound: (piece) => (isGerm(piece) ? 'capsules-germ' : undefined),
  blocksLeft: (text) => text.capsules.left,
  quarry: 'capsules-germs',
  isQuarry: isGerm,
  progress: (text, { moreGerms }: CapsulesLevel, allClears) =>
    moreGerms > 0 ? { label: text.capsules.wave, value: formatNumber(text, allClears + 1) } : undefined,
  offersHints: true,
}
