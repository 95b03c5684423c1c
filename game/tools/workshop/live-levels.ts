import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Campaign } from '../../content/campaign.ts'
import { tryLevelFile } from '../../content/level-file.ts'
import { recordOf } from '../../core/carried.ts'
import type { Catalog } from '../../core/catalog.ts'
import type { Level } from '../../core/mode.ts'
import { formatProblem, isError, LevelError } from '../../core/problems.ts'
import { startSession } from '../../modes/levels.ts'
import { goStraightTo } from '../../shell/first-screen.ts'
import { levelsScreen } from '../../shell/journey/places.ts'
import { keyIn } from '../../shell/journey/way.ts'
import { PlayScreen } from '../../shell/play/play-screen.ts'
import type { Shell } from '../../shell/shell.ts'

function isSame(level: Level, other: Level): boolean {
  return isDeepStrictEqual(recordOf(level), { ...recordOf(other), id: level.id, name: level.name })
}

const writtenPartOf = ({ definitions, broken, pieces }: Catalog): object => ({ definitions, broken, pieces })

/** Keeps the level in play, the map and the list the same as their files. */
export class LiveLevels {
  private readonly faults = new Map<string, string[]>()
  /** The level that was opened by its path, and so may be in no campaign. */
  private loose: { path: string; level: Level } | undefined
  /** As it was before the latest changes, which may alter the key of the level in play. */
  private campaign: Campaign | undefined

  /** `path` is the file of the level that is on the screen, if it was opened by its path. */
  constructor(
    private readonly shell: Shell,
    path?: string,
  ) {
    const { playing } = this
    if (path !== undefined && playing) this.loose = { path: resolve(path), level: playing.session.level }
  }

  get problems(): string[] {
    const ofChapters = this.campaign?.chapters.flatMap(({ file }) => file?.problems ?? []) ?? []
    return [...[...this.faults.values()].flat(), ...ofChapters.map(formatProblem)]
  }

  /** A test play or a match stands on top of other screens, and is left alone. */
  private get playing(): PlayScreen | undefined {
    const [bottom] = this.shell.game.screens
    return bottom instanceof PlayScreen ? bottom : undefined
  }

  readCampaign(): void {
    this.campaign = this.shell.readCampaign()
  }

  /** Plays a file from its start, or says what is wrong with it. */
  play(path: string): void {
    for (const known of this.faults.keys()) if (!this.campaign?.findByPath(known)) this.faults.delete(known)
    const level = this.read(path)
    if (level) this.start(path, level, this.shell.newSeed(), this.shell.settings.manual)
  }

  refresh(paths: readonly string[]): void {
    const { playing, playedPath } = this
    this.readCampaign()
    for (const path of paths) {
      this.faults.delete(path)
      const level = existsSync(path) ? this.read(path) : undefined
      if (!level || path !== playedPath || !playing || isSame(level, playing.session.level)) continue
      this.start(path, level, playing.session.seed, playing.playState.manual)
    }
    this.refreshList()
  }

  /** After a change of the rule numbers or the mechanics, which a game keeps from its start to its end. */
  followRules(before: Catalog): void {
    const { catalog } = this.shell.definition
    if (isDeepStrictEqual(writtenPartOf(before), writtenPartOf(catalog))) this.refreshList()
    else this.refresh([...new Set([...this.faults.keys(), this.playedPath ?? []].flat())])
    const { playing, playedPath: path } = this
    if (!path || !playing) return
    const { level, seed, record } = playing.session
    if (!isDeepStrictEqual(record.numbers, startSession(level, this.shell.definition.constants, seed).record.numbers))
      this.start(path, level, seed, playing.playState.manual)
  }

  private get playedPath(): string | undefined {
    const { playing, loose } = this
    if (loose && playing?.session.level === loose.level) return loose.path
    const levelKey = playing?.playState.levelKey
    return levelKey === undefined ? undefined : this.campaign?.findByKey(levelKey)?.path
  }

  private read(path: string): Level | undefined {
    const { host, definition, reporter } = this.shell
    this.faults.delete(path)
    const level = tryLevelFile(host.files, path, definition.catalog)
    if (level instanceof LevelError) {
      const problems = level.problems.filter(isError).map(formatProblem)
      this.faults.set(path, problems)
      problems.forEach(reporter.notice)
      return undefined
    }
    level.warnings.map(formatProblem).forEach(reporter.notice)
    return level
  }

  /** With no cards first: whoever changes a level's file wants to see its board. */
  private start(path: string, level: Level, seed: number, manual: boolean): void {
    this.loose = { path, level }
    goStraightTo(this.shell, level, { manual, levelKey: this.campaign?.findByPath(path)?.key }, seed)
  }

  private refreshList(): void {
    const { shell } = this
    for (const screen of shell.game.screens) {
      if (!['levels', 'map'].includes(screen.name)) continue
      shell.game.replace(screen, levelsScreen(shell, keyIn(screen.controls.focusedId)))
    }
  }
}
