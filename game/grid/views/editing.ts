import { familiesIn, type CatalogProp } from '../../core/catalog.ts'
import type { Constants, Definition } from '../../core/definition.ts'
import { lookUp } from '../../core/words.ts'
import type { Draft, Editing } from '../../views/editing.ts'
import { valueOf } from '../../views/editing/draft.ts'
import type { Field } from '../../views/editing/fields.ts'
import { labelOf } from '../../views/editing/marks.ts'
import { RANDOM } from '../../views/editing/tables.ts'
import { DIRECTIONS } from '../rules/flow.ts'
import type { GridLevel } from '../rules/level.ts'
import { gridBrushes } from './editing/brushes.ts'
import { gridBrushesAt, gridLayers } from './editing/layers.ts'
import { familiesOf, gridGoalChoices, gridGoals, propsOf, withFamily, withProp } from './editing/lists.ts'
import { paintGrid } from './editing/paint.ts'
import { gridPicture } from './editing/picture.ts'
import { transferOnGrid } from './editing/transfer.ts'

const MOST_PROPS = 99

/** What a level gets when it does not say. */
interface Usual extends ReturnType<Editing['scoring']> {
  moves: number
  shuffles: number
}

function gridRules(draft: Draft, definition: Definition, usual: Usual): Field<Draft>[] {
  const { headings, typeHelp } = definition.editor.text
  const made = familiesOf(draft)

  const family = (name: string): Field<Draft> => ({
    type: 'toggle',
    id: `makes:${name}`,
    label: labelOf(definition, name),
    isOn: made.includes(name),
    set: (isOn) => withFamily(draft, name, isOn),
  })
  const prop = ({ name, shuffles }: CatalogProp): Field<Draft> => ({
    type: 'number',
    id: `prop:${name}`,
    label: labelOf(definition, name),
    least: 0,
    most: MOST_PROPS,
    value: lookUp(propsOf(draft), name) ?? (shuffles ? usual.shuffles : 0),
    set: (count) => withProp(draft, name, count),
  })
  return [
    { type: 'choice', key: 'gravity', choices: DIRECTIONS },
    { type: 'heading', label: headings.specials },
    ...familiesIn(draft.catalog.specials).map(family),
    { type: 'heading', label: headings.props },
    ...draft.catalog.props.map(prop),
    { type: 'heading', label: headings.more },
    { type: 'text', key: 'weights', help: typeHelp.weights },
    { type: 'switch', key: 'auto-shuffle' },
    { type: 'switch', key: 'finale', usual: gridGoals(draft).length > 0 || made.length > 0 },
    { type: 'switch', key: 'tutorial' },
  ]
}

/** What the modes that are played on a full board share. */
export function gridEditing(usual: (constants: Constants) => Usual): Omit<Editing<GridLevel>, 'start'> {
  return {
    frame: { usualSize: { width: 8, height: 8 }, hiddenRows: 0, fresh: RANDOM, restsOnFloor: false, namesCells: true },
    kinds: ({ pieces }) => pieces,
    brushes: gridBrushes,
    paint: paintGrid,
    transfer: transferOnGrid,
    brushesAt: gridBrushesAt,
    layers: gridLayers,
    picture: gridPicture,
    icons: ({ textures }) => ({ obstacle: { texture: textures.obstacle } }),
    rules: (draft, definition) => gridRules(draft, definition, usual(definition.constants)),
    limits: (draft, { constants }) => [
      { type: 'limit', key: 'moves', usual: valueOf(draft, 'time') ? 0 : usual(constants).moves },
      { type: 'limit', key: 'time', usual: 0 },
    ],
    goals: gridGoals,
    goalChoices: gridGoalChoices,
    usualTarget: (draft, constants) => (gridGoals(draft).length === 0 ? usual(constants).target : 0),
    scoring: usual,
    colorsOf: ({ colors }) => colors,
    hasGoal: ({ goals }) => goals?.length !== 0,
  }
}
