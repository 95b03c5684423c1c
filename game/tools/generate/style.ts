import { UserError } from '../../../engine/errors.ts'
import { clamp } from '../../../engine/geometry.ts'
import { familiesIn, familyOf, type Catalog } from '../../core/catalog.ts'
import type { Level } from '../../core/mode.ts'
import type { GridLevel } from '../../grid/rules/level.ts'
import { headerOf } from '../../modes/edits.ts'
import { MODE_NAMES, readLevel } from '../../modes/levels.ts'
import { MODES } from '../../modes/table.ts'
import { blockerIdea } from './blockers.ts'
import { FIXTURES } from './fixtures.ts'
import type { Idea } from './idea.ts'
import { HARVEST, propIdea, SCORE, specialIdea } from './pieces.ts'
import type { Size } from './shapes.ts'

/** What the levels of one batch, or those that are like one level, have in common. */
export interface Style {
  catalog: Catalog
  /** Keys that each of them has. */
  keys: Readonly<Record<string, string>>
  /** In the order in which a player should meet them. */
  ideas: readonly Idea[]
  /** Whether it follows a level, whose ideas are known already and are the point. */
  isLikeness: boolean
  colors: number
  size?: Size
  limit: 'moves' | 'time'
  allowsGroups: boolean
}

/** The modes that are played on a full board. */
export const GRID_MODES = MODE_NAMES.filter((mode) => MODES[mode].rules.keys.includes('conveyors'))

const INHERITED_KEYS = ['specials', 'diagonals', 'props', 'undo', 'finale', 'backdrop', 'music']
/** A smaller board has no room for a design, and a larger one takes too long to balance. */
const SIDES = { least: 6, most: 14 }

const isGridLevel = (level: Level): level is GridLevel => GRID_MODES.includes(level.mode)

/** A mode that mends a grid with a match in it says so. */
function allowsGroupsIn(mode: string, catalog: Catalog): boolean {
  return readLevel(`mode: ${mode}\n1 1 1 ?\n? ? ? ?\n? ? ? ?\n? ? ? ?`, 'level', catalog).warnings.length === 0
}

/** Takes one from each list in turn. */
function dealt<Item>(...lists: (readonly Item[])[]): Item[] {
  const rounds = Math.max(...lists.map(({ length }) => length))
  return Array.from({ length: rounds }, (_, round) => lists.flatMap((list) => list.slice(round, round + 1))).flat()
}

/** A game's own mechanics come early, since a short batch meets only the first few. */
function ideasIn(catalog: Catalog): Idea[] {
  const isOwn = ({ name }: { name: string }): boolean => catalog.definitions.some((own) => own.name === name)
  const blockers = catalog.blockers.map((blocker) => blockerIdea(blocker, catalog))
  const families = familiesIn(catalog.specials).map((name) => catalog.specials.filter((one) => familyOf(one) === name))
  const own = [
    ...blockers.filter(isOwn),
    ...families.filter((members) => members.some(isOwn)).map(specialIdea),
    ...catalog.props.filter(isOwn).map(propIdea),
  ]
  // These are made in every level from the first on.
  const specials = families
    .filter((members) => !members.some(isOwn))
    .map((members) => ({ ...specialIdea(members), isPlain: true }))
  const usual = blockers.filter((idea) => !isOwn(idea)).sort((a, b) => Number(b.hasGoal) - Number(a.hasGoal))
  const builtIn = [...usual.slice(0, 2), ...dealt(usual.slice(2), FIXTURES)]
  return [HARVEST, SCORE, ...specials, ...dealt(own, builtIn)]
}

/** All that a game has. */
export function gameStyle(mode: string, catalog: Catalog): Style {
  const allowsGroups = allowsGroupsIn(mode, catalog)
  // A group so often has a square in it that one should earn nothing.
  const unmade = familiesIn(catalog.specials.filter((one) => allowsGroups && one.isStandard && one.needsSquares))
  const made = familiesIn(catalog.specials.filter(({ isStandard }) => isStandard)).filter(
    (name) => !unmade.includes(name),
  )
  return {
    ...{ catalog, allowsGroups, isLikeness: false, limit: 'moves' },
    ideas: ideasIn(catalog).filter(({ name }) => !unmade.includes(name)),
    keys: { mode, specials: unmade.length > 0 ? made.join(', ') : 'yes' },
    colors: allowsGroups ? 4 : 5,
  }
}

/** The mode, size, colours, rules and mechanics of a level, for a game with this catalog. */
export function styleLike(level: Level, catalog: Catalog): Style {
  if (!isGridLevel(level)) {
    throw new UserError(`${level.name} is a ${level.mode} level; levels can be generated for ${GRID_MODES.join(', ')}`)
  }
  const { mode, board, goals = [], colors, seconds } = level
  const header = headerOf(level)
  const textOf = (key: string): string =>
    header
      .findAll(key)
      .map(({ text }) => text)
      .join(', ')
  const subjects = goals.map(({ subject }) => subject)
  const used = [
    ...board.layers.filter(({ counts }) => counts.some(Boolean)).map(({ blocker }) => blocker.name),
    ...FIXTURES.map(({ name }) => name).filter((key) => header.find(key) && textOf(key) !== 'down'),
    ...subjects.map((subject) => (catalog.pieces.includes(subject) ? HARVEST.name : subject)),
    ...(goals.length === 0 ? [SCORE.name] : []),
  ]
  const shown = ideasIn(catalog).filter(({ name }) => used.includes(name))
  const brought = shown.flatMap(({ brings = [] }) => brings)
  const ideas = shown.filter(({ name }) => subjects.includes(name) || !brought.includes(name))
  const [width, height] = [level.width, level.height].map((side) => clamp(side, SIDES.least, SIDES.most))
  return {
    ...{ catalog, colors, size: { width, height }, isLikeness: true, allowsGroups: allowsGroupsIn(mode, catalog) },
    keys: { mode, ...Object.fromEntries(INHERITED_KEYS.filter(textOf).map((key) => [key, textOf(key)])) },
    ideas: ideas.some(({ hasGoal }) => hasGoal) ? ideas : [...ideas, HARVEST],
    limit: seconds ? 'time' : 'moves',
  }
}
