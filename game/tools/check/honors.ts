// The levels and chapters that the daily level and the badges name.
import { Campaign } from '../../content/campaign.ts'
import { entriesNamed } from '../../content/daily.ts'
import { readBadgeRule } from '../../core/badge-rule.ts'
import { quote, type Problem } from '../../core/problems.ts'
import { nearMiss } from '../../core/text/values.ts'
import type { OpenGame } from '../../shell/shell.ts'
import { Mentions } from './mentions.ts'

export function honorsProblems({ definition, folder }: OpenGame): Problem[] {
  const { constants, badges, catalog } = definition
  const campaign = new Campaign(folder.folders.source, folder.root, catalog, () => undefined)
  const mentions = new Mentions(folder)
  const lacking = (path: string, written: string, name: string, kind?: 'level' | 'chapter'): Problem[] => {
    if (entriesNamed(campaign, name, kind).length > 0) return []
    const levels = kind === 'chapter' ? [] : campaign.entries.map(({ key }) => key)
    const chapters = kind === 'level' ? [] : campaign.chapters.map((chapter) => chapter.name.toLowerCase())
    const meant = nearMiss(name.toLowerCase(), [...levels, ...chapters])
    const mend = meant ? `; did you mean ${quote(meant)}?` : ''
    const message = `${path} names ${quote(name)}, and the game has no such ${kind ?? 'level or chapter'}${mend}`
    return [{ severity: 'warning', ...mentions.placeOf(written), message }]
  }
  return [
    ...constants.menu.dailyLevels.flatMap((name) => lacking('constants.menu.dailyLevels', name, name)),
    ...Object.entries(badges).flatMap(([badge, { when }]) => {
      const rule = readBadgeRule(when)
      return rule && 'name' in rule ? lacking(`badges.${badge}.when`, when, rule.name, rule.measure) : []
    }),
  ]
}
