import type { Random } from '../../core/random.ts'
import { lookUp } from '../../core/words.ts'
import type { Idea } from './idea.ts'

/** Words for a level that is about these. Any other mechanic lends its own name. */
const EPITHETS: Readonly<Record<string, string>> = {
  collect: 'Harvest Bountiful Patchwork Painted Merry Motley',
  score: 'Golden Grand Shining Royal Lucky',
  line: 'Striped Streaking Lightning',
  bomb: 'Thunder Booming Powder',
  seeker: 'Homing Darting Swift',
  'color-bomb': 'Rainbow Prism Dazzling',
  jelly: 'Jelly Sticky Jam Honey Glazed Syrup Wobbly',
  crate: 'Timber Wooden Oaken Cargo Boarded Driftwood',
  lock: 'Locked Iron Chained Secret Guarded',
  growth: 'Ivy Wild Mossy Tangled Overgrown',
  ingredient: 'Orchard Windfall Market Ripe Picnic',
  countdown: 'Ticking Midnight Hasty Restless',
  conveyors: 'Clockwork Rolling Turning Busy',
  portals: 'Twin Mirror Enchanted Split',
  walls: 'Walled Fenced Bordered Hedged',
  gravity: 'Windy Drifting Dizzy Tilted',
}

const capitalised = (name: string): string =>
  name.replace(/(^|-)(\p{L})/gu, (_, dash: string, letter: string) => (dash && ' ') + letter.toUpperCase())

/** As in a file's name, and so as a level's id. */
export const slugOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-')

/** Names a level for its ideas and its outline, with a word that the game has used least. */
export function nameFor(
  ideas: readonly Idea[],
  outline: string,
  takenIds: ReadonlySet<string>,
  random: Random,
): string {
  const telling = ideas.some(({ isPlain }) => !isPlain) ? ideas.filter(({ isPlain }) => !isPlain) : ideas
  const epithets = telling.flatMap(({ name }) => lookUp(EPITHETS, name)?.split(' ') ?? capitalised(name))
  const usesOf = (word: string): number => [...takenIds].filter((id) => id.startsWith(`${slugOf(word)}-`)).length
  const names = random
    .shuffled(epithets)
    .sort((a, b) => usesOf(a) - usesOf(b))
    .map((word) => `${word} ${outline}`)
  for (let round = 1; ; round++) {
    const free = names
      .map((name) => (round > 1 ? `${name} ${round}` : name))
      .find((name) => !takenIds.has(slugOf(name)))
    if (free) return free
  }
}
