// How much a move has done, on one scale for every mode.

/** The feat that earns each grade of praise. */
const GRADES = [12, 20, 32, 50]
/** What a step of a cascade, and two specials set off together, add to the pieces that they clear. */
const CASCADE = 2
const COMBO = 8

export const TOP_GRADE = GRADES.length

/** What one step of clearing adds to its move's feat. */
export function featOf(pieces: number, depth: number, isCombo = false): number {
  return pieces + (depth > 1 ? CASCADE : 0) + (isCombo ? COMBO : 0)
}

/** From 1, or 0 for a feat that earns no praise. */
export function gradeOf(feat: number): number {
  return GRADES.filter((least) => feat >= least).length
}
