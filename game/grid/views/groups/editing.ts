import { readSwitch } from '../../../core/text/values.ts'
import type { Draft, Editing } from '../../../views/editing.ts'
import { readKey } from '../../../views/editing/draft.ts'
import type { Field } from '../../../views/editing/fields.ts'
import { BOARD, emptyBoardGoal } from '../../rules/goals.ts'
import type { GridLevel } from '../../rules/level.ts'
import { gridEditing } from '../editing.ts'
import { dressed, type Skin } from './skin.ts'

const refills = (draft: Draft): boolean => readKey(draft, 'refill', readSwitch) ?? true

/** What the editor knows of a mode in which the player picks pieces of one kind. */
export function groupEditing(mode: Skin, ownFields: Field<Draft>[] = []): Omit<Editing<GridLevel>, 'start'> {
  const grid = gridEditing((constants) => ({ ...constants.swap, ...constants[mode] }))
  return {
    ...grid,
    dress: (context) => dressed(context, mode),
    picture: (context, ...shown) => grid.picture(dressed(context, mode), ...shown),
    rules: (draft, definition) => [
      { type: 'switch', key: 'refill', usual: true },
      ...ownFields,
      ...grid.rules(draft, definition),
    ],
    // With no new pieces, a level has no limit and no target unless it says so.
    limits: (draft, definition) =>
      grid
        .limits(draft, definition)
        .map((field) => (field.type === 'limit' && !refills(draft) ? { ...field, usual: 0 } : field)),
    usualTarget: (draft, constants) => (refills(draft) ? grid.usualTarget(draft, constants) : 0),
    goalChoices: (catalog) => [
      { name: emptyBoardGoal.subject, type: 'clear', subject: BOARD },
      ...grid.goalChoices(catalog),
    ],
  }
}
