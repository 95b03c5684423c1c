import { entriesNamed } from '../../content/daily.ts'
import type { Campaign } from '../../content/campaign.ts'
import { readBadgeRule, type Measure } from '../../core/badge-rule.ts'
import { longestStreak } from '../../storage/days.ts'
import type { Context } from '../context.ts'

/** How much the player has of a measure, and how much there is to be had in this game. */
export type Standing = Record<Measure, { has: number; most: number }>

export interface Badge {
  name: string
  title: string
  help: string
  picture: string
  has: number
  needs: number
  isEarned: boolean
}

export function standingOf({ definition, storage }: Context, { entries }: Campaign): Standing {
  const { daily, streak } = definition.constants.menu
  const { feats } = storage.progress
  const { totals, daysWon } = feats
  const stars = entries.flatMap(({ key }) => storage.progress.resultOf(key)?.stars ?? [])
  return {
    wins: { has: stars.length, most: entries.length },
    stars: { has: stars.reduce((sum, count) => sum + count, 0), most: 3 * entries.length },
    'three-stars': { has: stars.filter((count) => count === 3).length, most: entries.length },
    games: { has: totals.games, most: Infinity },
    pieces: { has: totals.pieces, most: Infinity },
    cascade: { has: totals.cascade, most: Infinity },
    score: { has: totals.score, most: Infinity },
    dailies: { has: daysWon.size, most: daily ? Infinity : 0 },
    streak: { has: longestStreak(daysWon), most: daily && streak ? Infinity : 0 },
  }
}

/** The game's badges, but for those that cannot be earned in it. */
export function badgesOf(context: Context, campaign: Campaign): Badge[] {
  const { definition, storage } = context
  if (!definition.constants.menu.badges) return []
  const standing = standingOf(context, campaign)
  return Object.entries(definition.badges).flatMap(([name, { when, ...look }]): Badge[] => {
    const rule = readBadgeRule(when)
    if (!rule) return []
    const isEarned = storage.progress.feats.hasBadge(name)
    if ('count' in rule) {
      const { has, most } = standing[rule.measure]
      return isEarned || rule.count <= most ? [{ ...look, name, has, needs: rule.count, isEarned }] : []
    }
    const entries = entriesNamed(campaign, rule.name, rule.measure)
    const has = entries.filter(({ key }) => storage.progress.resultOf(key)).length
    return entries.length > 0 ? [{ ...look, name, has, needs: entries.length, isEarned }] : []
  })
}

/** Gives the player the badges that they have come to deserve, and returns those. */
export function awardBadges(context: Context, campaign: Campaign): Badge[] {
  const due = badgesOf(context, campaign).filter(({ has, needs }) => has >= needs)
  const fresh = context.storage.progress.feats.award(due.map(({ name }) => name))
  return due.filter(({ name }) => fresh.includes(name))
}
