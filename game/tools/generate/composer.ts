import { UserError } from '../../../engine/errors.ts'
import type { Level } from '../../core/mode.ts'
import type { Random } from '../../core/random.ts'
import { levelSheet } from '../../modes/levels.ts'
import type { TrialOptions } from '../playtest/trials.ts'
import { percent } from '../playtest/wording.ts'
import { balance, type Balanced } from './balance.ts'
import { draw, type Design } from './design.ts'
import type { Neighbors } from './folder.ts'
import type { Idea } from './idea.ts'
import { nameFor, slugOf } from './names.ts'
import { Rota } from './rota.ts'
import { near, SILHOUETTES } from './shapes.ts'
import type { Style } from './style.ts'
import type { Syllabus } from './syllabus.ts'

/** How near to the wanted rate a level's fresh games must land. */
const REACH = 0.05
/** The designs that are played before an idea is given up, and before a level is. */
const MOST_DESIGNS = { lesson: 12, level: 40 }

export interface Brief {
  style: Style
  /** From 0 to 1 over the batch. */
  along: number
  /** Whether it may bring in a new idea. */
  isLesson: boolean
  isBreather: boolean
}

interface Candidate extends Balanced {
  design: Design
}

/** What a board looks like, whatever its numbers and colours. */
function layoutOf({ source }: Level): string {
  const { grid, layers } = levelSheet(source)
  const marks = (rows: typeof grid): string =>
    rows.map((row) => row.map(({ text }) => text.replace(/^0$/, '.').replace(/\d+/g, '1')).join('')).join()
  return [marks(grid), ...layers.map(({ name, grid }) => name.text + marks(grid))].join()
}

/** Makes one level after another, each unlike all before it. */
export class Composer {
  private readonly outlines = new Rota()
  private readonly patterns = new Rota()
  private readonly ids: Set<string>
  private readonly layouts: Set<string>

  /** `others` are the game's levels, and `onGiveUp` hears of a mechanic of which no level could be made. */
  constructor(
    private readonly syllabus: Syllabus,
    private readonly random: Random,
    others: Neighbors,
    private readonly onGiveUp: (mechanic: string) => void,
  ) {
    this.ids = new Set(others.ids)
    this.layouts = new Set(others.levels.map(layoutOf))
    this.outlines.note(others.levels.map(({ name }) => name.replace(/^.* /, '')))
  }

  async compose(brief: Brief, options: TrialOptions): Promise<Balanced> {
    const { syllabus, random } = this
    const { style, along, isLesson, isBreather } = brief
    for (const idea of isLesson ? syllabus.unmet(style) : []) {
      const lesson = await this.bestOf(
        MOST_DESIGNS.lesson,
        (failures) => syllabus.alone(idea, failures),
        style,
        1,
        options,
      )
      if (lesson) return this.keep(lesson)
      syllabus.giveUp(idea)
      this.onGiveUp(idea.name)
    }
    const layers = isBreather || along < 0.15 ? 1 : 2
    const level = await this.bestOf(
      MOST_DESIGNS.level,
      (failures) => syllabus.mix(style, along, failures, random),
      style,
      layers,
      options,
    )
    if (level) return this.keep(level)
    throw new UserError(
      `found no level of this kind that the ${options.method.bot} bot wins ${percent(options.winRate)} of the time; ` +
        'ask for another rate, or for levels like another',
    )
  }

  /** The first that lands near the rate, or else the nearest. */
  private async bestOf(
    designs: number,
    chooseIdeas: (failures: number) => Idea[],
    style: Style,
    layers: number,
    options: TrialOptions,
  ): Promise<Candidate | undefined> {
    const missOf = (level?: Balanced): number => (level ? Math.abs(level.winRate - options.winRate) : Infinity)
    const played = new Set<string>()
    let best: Candidate | undefined
    // A few games cannot show that a level is within reach.
    const reach = Math.max(REACH, 0.5 / Math.sqrt(options.games))
    for (let count = 0; count < designs && missOf(best) > reach; count++) {
      const design = this.design(chooseIdeas(count), style, played)
      if (!design) continue
      played.add(design.silhouette.name)
      const balanced = await balance(design, layers, options)
      if (balanced && missOf(balanced) < missOf(best)) best = { ...balanced, design }
    }
    return best
  }

  /** On the least used outline that has room for the ideas. */
  private design(ideas: Idea[], style: Style, failed: ReadonlySet<string>): Design | undefined {
    const { random, patterns } = this
    const untried = SILHOUETTES.filter(({ name }) => !failed.has(name))
    for (const outline of this.outlines.order(untried, random, ({ name }) => name)) {
      const silhouette = style.size ? near(outline, style.size) : outline
      const name = nameFor(ideas, outline.name, this.ids, random)
      const design = { name, style, silhouette, ideas, patterns, seed: random.next() }
      const drawing = draw(design, { colors: style.colors, layers: 1, scale: 1 })
      if (drawing && !this.layouts.has(layoutOf(drawing.level))) return design
    }
    return undefined
  }

  private keep(candidate: Candidate): Balanced {
    const { design, level, sketch } = candidate
    this.syllabus.note(design.ideas)
    this.outlines.note([design.silhouette.name])
    this.patterns.note(sketch.patterns)
    this.ids.add(slugOf(design.name))
    this.layouts.add(layoutOf(level))
    return candidate
  }
}
