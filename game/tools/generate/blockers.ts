// Makes an idea of any blocker, by its traits alone.
import type { Catalog, CatalogBlocker, Outcome } from '../../core/catalog.ts'
import { matchBeside, matchOn } from '../../grid/rules/causes.ts'
import { chooseFigure, countOf, type Easel, type Idea } from './idea.ts'
import { formation, type Figure, type Zone } from './patterns.ts'
import { stepsBetween, type Sketch, type SketchGoal, type Spot } from './sketch.ts'

/** The least and the most of a board that a pattern of blockers covers. */
const SHARES = {
  under: [0.22, 0.65],
  over: [0.12, 0.3],
  solid: [0.14, 0.36],
  piece: [0.1, 0.25],
  spreading: [0.08, 0.22],
}
/** The moves on something that loses the level when they run out. */
const FUSE = { least: 12, step: 3 }

const outcomesOf = ({ outcomes = [] }: CatalogBlocker, effect: Outcome['effect']): Outcome[] =>
  outcomes.filter((outcome) => outcome.effect === effect)
const cropOf = (blocker: CatalogBlocker): Outcome | undefined =>
  outcomesOf(blocker, 'yields').find(({ thing }) => thing !== blocker.name)
const isFuse = (blocker: CatalogBlocker): boolean => outcomesOf(blocker, 'loses').length > 0
const isPaint = ({ place, spreads, isUnbreakable }: CatalogBlocker): boolean =>
  place === 'under' && spreads === true && isUnbreakable === true

const isBeside = (a: Spot, b: Spot): boolean => Math.abs(a.column - b.column) + Math.abs(a.row - b.row) === 1

function canGo(blocker: CatalogBlocker): boolean {
  const leaves = blocker.leavesByExit ?? outcomesOf(blocker, 'takes').some(({ thing }) => thing === blocker.name)
  return leaves || blocker.place === 'carried' || (!blocker.isUnbreakable && blocker.hitBy !== 0)
}

/** What is large, lasting, restless or a prize stands alone. The rest is laid in patterns. */
function standsAlone(blocker: CatalogBlocker): boolean {
  const { size, place, isUnbreakable, hitBy, endTurn, spreads } = blocker
  if (size || place === 'carried' || isUnbreakable || hitBy === 0 || cropOf(blocker) || isFuse(blocker)) return true
  return place !== 'under' && endTurn !== undefined && !spreads
}

function zoneOf({ leavesByExit, destination, place }: CatalogBlocker): Zone {
  if (leavesByExit || destination === 'bottom') return 'top'
  return destination === 'top' || place === 'under' ? 'bottom' : 'middle'
}

function put(sketch: Sketch, spot: Spot, { name, token, place }: CatalogBlocker, layers: number): void {
  const number = layers > 1 ? layers : ''
  if (!token) sketch.lay(spot, name, layers)
  else sketch.write(spot, place === 'piece' ? token.toUpperCase() + number : `?${token}${number}`)
}

/** Returns the layers of each one that it placed. */
function placeFew(blocker: CatalogBlocker, { sketch, random, effort }: Easel): number[] {
  // What travels starts at the far end of a board on which things fall down.
  if (sketch.keys.has('gravity') && (blocker.leavesByExit || blocker.destination)) return []
  return formation(sketch, random, zoneOf(blocker), blocker.size).map((cells) => {
    const usual = isFuse(blocker) ? FUSE.least + FUSE.step * cells[0].x : effort.layers + 1
    const layers = blocker.isUnbreakable ? 1 : Math.min(blocker.maxLayers, usual)
    for (const spot of cells) put(sketch, spot, blocker, layers)
    return layers
  })
}

function placePattern(blocker: CatalogBlocker, easel: Easel): number[] {
  const { sketch, effort } = easel
  const { place, spreads, maxLayers } = blocker
  const isHead = ({ column, row }: Spot): boolean =>
    !sketch.spots.some((above) => above.column === column && above.row < row)
  const letsPiecesIn = (figure: Figure): boolean => [...figure.keys()].filter(isHead).length <= 2
  // Blockers that touch only by their corners look like litter.
  const isClumped = (figure: Figure): boolean =>
    [...figure.keys()].every((spot) => [...figure.keys()].some((other) => isBeside(spot, other)))
  const suits = (figure: Figure): boolean => place === 'under' || (letsPiecesIn(figure) && isClumped(figure))
  const figure = chooseFigure(easel, SHARES[spreads || place === 'carried' ? 'spreading' : place], suits)
  return [...(figure ?? [])].map(([spot, tier]) => {
    const layers = Math.min(maxLayers, effort.layers, tier + Number(effort.layers > 2))
    put(sketch, spot, blocker, layers)
    return layers
  })
}

function goalFor(blocker: CatalogBlocker, placed: number[], { effort, sketch }: Easel): SketchGoal {
  const { name, leavesByExit, isUnbreakable } = blocker
  const crop = cropOf(blocker)
  if (crop) {
    const { thing: subject, count = 1, trigger } = crop
    const isEndless = isUnbreakable === true || trigger === 'again-and-again'
    const times = trigger === 'hit' ? placed.reduce((sum, layers) => sum + layers) : placed.length
    return { verb: 'collect', subject, count: isEndless ? countOf(5 * count * placed.length, effort) : count * times }
  }
  if (leavesByExit) return { verb: 'deliver', subject: name, count: Math.max(placed.length, countOf(3, effort)) }
  if (!isPaint(blocker)) return { verb: 'clear', subject: name }
  const count = countOf(0.8 * sketch.spots.length, effort)
  return { verb: 'cover', subject: name, count: count < sketch.spots.length ? count : undefined }
}

/** A blocker that only a late kind of piece can hit has that kind come in place of another. */
function supplyHitters({ hitBy = 0 }: CatalogBlocker, { sketch, catalog, effort }: Easel): void {
  const hitter = catalog.pieces.findIndex((_, index) => hitBy & (matchOn(index + 1) | matchBeside(index + 1)))
  if (hitter < effort.colors) return
  sketch.keys.set('weights', `${catalog.pieces[effort.colors - 1]} 0, ${catalog.pieces[hitter]} 1`)
}

export function blockerIdea(blocker: CatalogBlocker, { blockers }: Catalog): Idea {
  const { name, place, waitsOn = [] } = blocker
  const others = blockers.filter((other) => other !== blocker)
  const covers = others.filter((other) => waitsOn.includes(other.name))
  const opened = others.filter((other) => outcomesOf(blocker, 'takes').some(({ thing }) => thing === other.name))
  const made = others.filter((other) => outcomesOf(blocker, 'puts').some(({ thing }) => thing === other.name))
  const hasGoal = isPaint(blocker) || cropOf(blocker) !== undefined || (canGo(blocker) && !isFuse(blocker))
  return {
    name,
    hasGoal,
    stage: standsAlone(blocker) ? 'things' : place === 'under' ? 'coats' : 'walls',
    brings: [...covers, ...opened, ...made].map((other) => other.name),
    draw(easel) {
      const { sketch, effort } = easel
      const before = new Set(sketch.taken)
      const placed = (standsAlone(blocker) ? placeFew : placePattern)(blocker, easel)
      if (placed.length === 0) return false
      const own = [...sketch.taken].filter((spot) => !before.has(spot))
      for (const cover of covers) {
        const reach = cover.place === 'under' ? 1 : 0
        const over = sketch.spots.filter(
          (spot) => !before.has(spot) && own.some((one) => stepsBetween(spot, one) <= reach),
        )
        for (const spot of over) put(sketch, spot, cover, Math.min(cover.maxLayers, effort.layers))
      }
      supplyHitters(blocker, easel)
      if (hasGoal) sketch.goals.push(goalFor(blocker, placed, easel))
      return opened.every((other) => {
        if (canGo(other)) sketch.goals.push({ verb: 'clear', subject: other.name })
        return placePattern(other, easel).length > 0
      })
    },
  }
}
