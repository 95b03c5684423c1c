// The ideas that are about pieces, specials and props.
import { familyOf, type CatalogProp, type CatalogSpecial } from '../../core/catalog.ts'
import { chooseFigure, countOf, type Easel, type Idea } from './idea.ts'
import { formation } from './patterns.ts'

/** Draws a figure in two kinds, where the board is bare. Returns them. */
export function drawMotif(easel: Easel): number[] {
  const { sketch, random, allowsGroups, effort } = easel
  const [first, second] = random.shuffled(Array.from({ length: effort.colors }, (_, index) => index + 1))
  const figure =
    sketch.patterns.length === 0 ? chooseFigure(easel, allowsGroups ? [0.15, 0.4] : [0.25, 0.6]) : undefined
  for (const [spot, tier] of figure ?? []) {
    sketch.write(spot, String((allowsGroups ? tier : spot.x + spot.row) % 2 ? first : second))
  }
  return [first, second]
}

export const HARVEST: Idea = {
  name: 'collect',
  stage: 'pieces',
  hasGoal: true,
  isPlain: true,
  draw(easel) {
    const { sketch, catalog, effort, random } = easel
    const kinds = drawMotif(easel).slice(sketch.goals.length > 0 ? 1 : 0)
    const count = countOf(20 + random.below(21), effort)
    for (const kind of kinds) sketch.goals.push({ verb: 'collect', subject: catalog.pieces[kind - 1], count })
    return true
  },
}

export const SCORE: Idea = {
  name: 'score',
  stage: 'pieces',
  hasGoal: true,
  isPlain: true,
  draw(easel) {
    drawMotif(easel)
    easel.sketch.goals.push({ verb: 'score', count: countOf(2000 + easel.random.below(2000), easel.effort) })
    return true
  },
}

/** Some of a family of specials lie ready, and more must be made. */
export function specialIdea(members: readonly CatalogSpecial[]): Idea {
  const name = familyOf(members[0])
  const isMade = members.some((special) => special.madeBy !== undefined)
  return {
    name,
    stage: 'things',
    hasGoal: true,
    draw({ sketch, random, effort }) {
      const spots = formation(sketch, random, 'middle').flat()
      for (const spot of spots) {
        const { token, colorless } = members[(spot.x + spot.y) % members.length]
        sketch.write(spot, colorless ? token.toUpperCase() : `?${token}`)
      }
      const made = sketch.keys.get('specials')?.split(', ') ?? []
      if (isMade && !made.includes(name) && !(members[0].isStandard && made.includes('yes')))
        sketch.list('specials', name)
      sketch.goals.push({ verb: 'collect', subject: name, count: spots.length + (isMade ? countOf(2, effort) : 0) })
      return spots.length > 0
    },
  }
}

export function propIdea({ name }: CatalogProp): Idea {
  return {
    name,
    stage: 'fixtures',
    hasGoal: false,
    draw({ sketch }) {
      sketch.list('props', `${name} 2`)
      return true
    },
  }
}
