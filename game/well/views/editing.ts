import type { Coordinates } from '../../core/cell-name.ts'
import type { Definition } from '../../core/definition.ts'
import type { ViewContext } from '../../views/context.ts'
import type { Draft, Editing, Showing } from '../../views/editing.ts'
import { tokenBrush, type Brush, type Flip } from '../../views/editing/brush.ts'
import { heightOf, perDraft, sheetOf, valueOf, widthOf, withList } from '../../views/editing/draft.ts'
import type { Field, GoalItem } from '../../views/editing/fields.ts'
import { drawEmptyPlace, drawRandom, eachCell, GLYPH_SCALE } from '../../views/editing/marks.ts'
import { withStacks } from '../../views/editing/stacks.ts'
import { BLANK } from '../../views/editing/tables.ts'
import { transferCells } from '../../views/editing/transfer.ts'
import { Grid } from '../../views/grid.ts'
import type { WellLevel } from '../rules/level.ts'
import { writeBlock } from '../rules/notation.ts'
import { COLOR_NAMES, GARBAGE, WILD } from '../rules/pieces.ts'
import { readGoals } from '../rules/read/goals.ts'
import { readQueue, type BlockWords } from '../rules/read/queue.ts'
import type { WellLook } from './look.ts'

const HIDDEN_ROWS = 1
const USUAL_CHAIN = 3

/** The hidden row stands outside the frame. */
function wellPicture(
  look: WellLook,
  context: ViewContext,
  draft: Draft,
  showing?: Showing,
): ReturnType<Editing['picture']> {
  const grid = new Grid(context, widthOf(draft), heightOf(draft))
  const draw = (): void => {
    const { textures } = context.definition
    grid.drawFrame((_, row) => row >= HIDDEN_ROWS)
    eachCell(draft, (token, place) => {
      const piece = token === 'x' ? GARBAGE : /^[1-8]$/.test(token) && Number(token)
      if (piece) context.canvas.picture(look.texture(textures, piece), grid.toScreen(place), grid.cell)
      else if (token !== BLANK) drawRandom(context, grid.toScreen(place), grid.cell)
      else if (place.y < HIDDEN_ROWS && !showing?.isThumbnail) drawEmptyPlace(context, grid, place)
    })
  }
  return { grid, draw }
}

function paintWell(draft: Draft, brush: Brush, path: readonly Coordinates[], flips: readonly Flip[]): Draft {
  const cells = flips.flatMap((flip) => path.map(flip))
  const token = brush.type === 'token' ? brush.token : BLANK
  return withStacks(draft, cells, ({ layers }) => ({ token, layers: token === BLANK ? {} : layers }))
}

function goalItem({ type, count }: { type: string; count?: number }): GoalItem {
  return type === 'clear'
    ? { name: type, type, counting: 'none' }
    : { name: type, type, count, isScore: type === 'score' }
}

/** How the editor calls a block, and its pieces from the top down. */
export interface QueueNames {
  noun: string
  parts: readonly string[]
  heading(definition: Definition): string
}

function queueFields(block: BlockWords, { noun, parts, heading }: QueueNames): Editing['limits'] {
  const piecesOf = perDraft((draft) =>
    readQueue(sheetOf(draft, ['queue']), draft.catalog, block).map((pieces) => pieces.toReversed()),
  )
  return (draft, definition): Field<Draft>[] => [
    { type: 'limit', key: 'moves', usual: piecesOf(draft).length },
    { type: 'heading', label: heading(definition) },
    {
      type: 'queue',
      noun,
      parts,
      wild: block.wild ? { name: block.wild, kind: WILD } : undefined,
      pieces: piecesOf(draft),
      set: (blocks) =>
        withList(
          draft,
          'queue',
          blocks.map((pieces) => writeBlock(pieces.toReversed())),
          ' ',
        ),
    },
  ]
}

/** What the modes that are played in a well share. */
export const wellEditing = (
  look: WellLook,
  block: BlockWords,
  names: QueueNames,
): Omit<Editing<WellLevel>, 'start'> => ({
  frame: {
    usualSize: { width: 6, height: 12 },
    hiddenRows: HIDDEN_ROWS,
    fresh: BLANK,
    restsOnFloor: true,
    namesCells: false,
  },
  kinds: () => COLOR_NAMES,
  brushes: () => [tokenBrush('blockers', 'garbage', 'x')],
  paint: paintWell,
  transfer: transferCells,
  picture: (...shown) => wellPicture(look, ...shown),
  icons: ({ textures, editor }) => ({
    ...Object.fromEntries(COLOR_NAMES.map((name, index) => [name, { texture: look.texture(textures, index + 1) }])),
    garbage: { texture: look.texture(textures, GARBAGE) },
    ...(block.wild && { [block.wild]: { texture: look.texture(textures, WILD) } }),
    clear: { texture: editor.icons.eraser, scale: GLYPH_SCALE },
    chain: { texture: editor.icons.chain, scale: GLYPH_SCALE },
  }),
  rules: (draft) => [
    { type: 'choice', key: 'players', choices: ['1', '2'] },
    {
      type: 'choice',
      key: 'lose',
      choices: ['top', 'spawn'],
      usual: valueOf(draft, 'players') === '2' ? 'spawn' : 'top',
    },
  ],
  limits: queueFields(block, names),
  goals: perDraft((draft) => readGoals(sheetOf(draft, ['goals'])).map(goalItem)),
  goalChoices: () => [{ type: 'clear' }, { type: 'chain', count: USUAL_CHAIN }].map(goalItem),
  usualTarget: () => 0,
  // A well has no numbers of its own for stars.
  scoring: ({ swap }) => swap,
  colorsOf: ({ colors }) => colors,
  hasGoal: ({ goals }) => goals.length > 0,
})
