import { existsSync } from 'node:fs'
import type { Campaign, LevelEntry } from '../../../content/campaign.ts'
import { orExplain } from '../../../shell/message.ts'
import { openLevel, outsideSample } from '../commands/files.ts'
import { levelsFolder } from '../commands/paths.ts'
import { LevelDocument } from '../document.ts'
import type { Workbench } from '../workbench.ts'
import { outlineOf, sectionAt, type Outline, type Section } from './outline.ts'
import { pathAfter, reversed, takeSteps, type Step } from './steps.ts'

/** What the campaign view works on: the levels folder, what is chosen in it, and the changes that can be undone. */
export class Planner {
  /** The path of a level or a chapter. */
  chosen: string | undefined
  private readonly past: Step[][] = []
  private readonly future: Step[][] = []
  private read: { campaign: Campaign; outline: Outline } | undefined

  constructor(readonly bench: Workbench) {}

  /** It follows the game's campaign, and so the files too. */
  get outline(): Outline {
    const { campaign, folder } = this.bench.context
    if (this.read?.campaign !== campaign)
      this.read = { campaign, outline: outlineOf(campaign, levelsFolder(folder.root)) }
    return this.read.outline
  }

  get entry(): LevelEntry | undefined {
    return this.outline.entries.find(({ path }) => path === this.chosen)
  }

  /** The chosen one, or the chosen level's, or else the last. */
  get section(): Section {
    const { outline } = this
    return sectionAt(outline, this.chosen) ?? outline.sections[outline.sections.length - 1]
  }

  get canUndo(): boolean {
    return this.past.length > 0
  }

  get canRedo(): boolean {
    return this.future.length > 0
  }

  /** Goes on at once, unless this is the sample game. */
  whenAllowed(then: () => void): void {
    outsideSample(this.bench, this.outline.folder, then)
  }

  /** Changes the files, and chooses the first level or chapter that this makes. A failure is told, and changes nothing. */
  change(plan: (outline: Outline) => Step[], then?: () => void): void {
    this.whenAllowed(() =>
      this.attempt(() => {
        const steps = plan(this.outline)
        if (steps.length > 0) {
          this.take(steps)
          this.past.push(steps)
          this.future.length = 0
        }
        const made = steps.flatMap((step) =>
          step.type === 'move' || (step.type === 'write' && step.before) ? [] : step.path,
        )
        this.chosen = made.find((path) => sectionAt(this.outline, path)) ?? this.chosen
        then?.()
      }),
    )
  }

  undo(): void {
    this.travel(this.past, this.future)
  }

  redo(): void {
    this.travel(this.future, this.past)
  }

  private travel(from: Step[][], to: Step[][]): void {
    const last = from.at(-1)
    if (!last) return
    this.attempt(() => {
      this.take(reversed(last))
      to.push(reversed(last))
      from.pop()
    })
  }

  private attempt(work: () => void): void {
    orExplain(this.bench.context, this.bench.definition.editor.text.campaign.unchanged, work)
  }

  private take(steps: readonly Step[]): void {
    const { bench } = this
    const { outline, section } = this
    const place = outline.entries.findIndex(({ path }) => path === this.chosen)
    try {
      takeSteps(steps)
    } finally {
      bench.context.readCampaign()
    }
    bench.notice = undefined
    // When the chosen one has gone, the level that has come into its place is chosen.
    const next = [this.chosen, outline.entries[place + 1]?.path, outline.entries[place - 1]?.path, section.path]
    this.chosen = next.map((path) => path && pathAfter(steps, path)).find((path) => sectionAt(this.outline, path))
    this.followDocument(steps)
  }

  /** The open level has no unsaved work while the campaign shows, so it can be read again. */
  private followDocument(steps: readonly Step[]): void {
    const { bench } = this
    const { document } = bench
    if (document.path === undefined) return
    const path = pathAfter(steps, document.path)
    const isGone = path === document.path ? !existsSync(path) : !sectionAt(this.outline, path)
    document.path = path
    if (isGone) bench.document = LevelDocument.blank(bench)
    else if (document.isStale) openLevel(bench, path)
  }
}
