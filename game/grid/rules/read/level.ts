import { familyOf, type Catalog } from '../../../core/catalog.ts'
import type { Design } from '../../../core/mode.ts'
import type { Sheet } from '../../../core/text/sheet.ts'
import type { Token } from '../../../core/text/token.ts'
import {
  MAX_MOVES,
  MAX_SCORE,
  meansNone,
  readSeconds,
  readStars,
  readSwitch,
  readWhole,
} from '../../../core/text/values.ts'
import { emptyBoardGoal, scoreGoal } from '../goals.ts'
import type { GridLevel } from '../level.ts'
import { readBoard, type WrittenBoard } from './board.ts'
import { isMadeByAnother, subjectsServedBy } from './cast.ts'
import { checkExits } from './checks.ts'
import { readFlow } from './flow.ts'
import { readGoals, readProps } from './goals.ts'
import { readKinds, readMakeable } from './kinds.ts'
import { checkGoals } from './supply.ts'

export const GRID_KEYS = [
  ...['moves', 'time', 'target', 'goals', 'stars', 'finale', 'specials', 'props', 'auto-shuffle', 'tutorial'],
  ...['gravity', 'walls', 'portals', 'conveyors', 'exits', 'spawns', 'weights'],
]

const upTo = (highest: number) => (value: Token) => (meansNone(value) ? Infinity : readWhole(value, 1, highest))

/** `written` is for what a mode has to say of the starting pieces. */
export function readGridLevel(sheet: Sheet, catalog: Catalog): { design: Design<GridLevel>; written: WrittenBoard } {
  const { header, problems } = sheet
  const refills = header.read('refill', readSwitch) ?? true
  const writtenGoals = readGoals(sheet, catalog, refills)
  const goals = writtenGoals.map(({ goal }) => goal)
  const target = header.read('target', upTo(MAX_SCORE))
  if (target && Number.isFinite(target)) goals.push(scoreGoal(target))
  if (!refills && goals.length === 0 && !target) goals.push(emptyBoardGoal)
  const seconds = header.read('time', readSeconds)
  const makeable = readMakeable(sheet, catalog)
  const props = readProps(sheet, catalog)

  const written = readBoard(sheet, catalog, writtenGoals, [...makeable.map(({ name }) => name), ...Object.keys(props)])
  const { board, cast } = written
  for (const prop of catalog.props) if (cast.includes(prop) && !prop.shuffles) props[prop.name] ??= 0
  const writtenFlow = readFlow(sheet, board.shape, catalog)
  const mechanics = [
    ...board.specials
      .filter((special, index) => makeable.includes(special) || board.special.includes(index + 1))
      .map(familyOf),
    ...board.layers.map(({ blocker }) => blocker.name),
    ...writtenGoals.map(({ type }) => type),
    ...Object.keys(props),
  ]
  const unchecked = {
    catalog,
    width: board.width,
    height: board.height,
    players: 1,
    board,
    ...writtenFlow,
    ...readKinds(sheet, board, catalog),
    makeable,
    needsFour: makeable.every(({ strength = 0 }) => strength > 3),
    restless: [
      ...board.layers.map(({ blocker }) => blocker),
      ...catalog.specials.filter((one) => cast.includes(one)),
    ].filter(({ endTurn }) => endTurn),
    serves: board.layers.map(({ blocker }) => subjectsServedBy(blocker, catalog)),
    covering: writtenGoals.filter(({ traits }) => traits.covers).map(({ goal }) => goal.subject),
    crops: writtenGoals.flatMap(({ count, goal }) =>
      count && isMadeByAnother(goal.subject, cast) ? goal.subject : [],
    ),
    moves: header.read('moves', upTo(MAX_MOVES)) ?? (seconds || !refills ? Infinity : undefined),
    seconds,
    goals: goals.length > 0 || target ? goals : undefined,
    stars: header.read('stars', readStars),
    props,
    refills,
    autoShuffle: header.read('auto-shuffle', readSwitch) ?? false,
    finale: header.read('finale', readSwitch) ?? (writtenGoals.length > 0 || makeable.length > 0),
    tutorial: header.read('tutorial', readSwitch) ?? false,
    mechanics: [...new Set(mechanics)],
  }
  problems.stopOnErrors()

  const design = { entries: checkExits(written, writtenFlow, problems), ...unchecked }
  checkGoals(writtenGoals, design, problems)
  return { design, written }
}
