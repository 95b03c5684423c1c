// Which game is a day's. It follows from the date and the game's files alone, so it is the same for everyone.
import { sha256 } from '@noble/hashes/sha2.js'
import type { Constants } from '../core/definition.ts'
import type { Level } from '../core/mode.ts'
import { Random } from '../core/random.ts'
import { startSession, withoutLeadingNumber } from '../modes/levels.ts'
import { MODES } from '../modes/table.ts'
import type { Campaign, LevelEntry } from './campaign.ts'

export interface Daily {
  key: string
  level: Level
  seed: number
}

/** The bot tries so many deals of a level, and so many levels, before the day takes a deal that it has not won. */
const DEALS = 8
const LEVELS = 4
const LONGEST_GAME = 300
/** Of a longer campaign, only this many levels are read, and others after as many days. */
const SEASON = 128

const numberFrom = (text: string): number => new DataView(sha256(new TextEncoder().encode(text)).buffer).getUint32(0)
const plain = (name: string): string => name.normalize().trim().toLowerCase()

/** The level with this id, or the levels of the chapter with this id, name or folder. */
export function entriesNamed({ chapters, entries }: Campaign, name: string, kind?: 'level' | 'chapter'): LevelEntry[] {
  const wanted = [plain(name), plain(withoutLeadingNumber(name))]
  const chapter = chapters.find((other) =>
    [other.id, other.name].some((known) => known && wanted.includes(plain(known))),
  )
  if (chapter && kind !== 'level') return chapter.entries
  return kind === 'chapter' ? [] : entries.filter(({ key }) => wanted.includes(plain(key))).slice(0, 1)
}

/** A lesson would be dull, and a clock would make the day's game a matter of the player's device. */
function isFit(level: Level, constants: Constants): boolean {
  const isTaught = ('tutorial' in level && level.tutorial === true) || /^[^\w\n]*guide\b/im.test(level.source)
  const isTimed = 'seconds' in level && level.seconds !== undefined
  if (isTaught || isTimed || !MODES[level.mode].rules.needsBoard) return false
  const [one, another] = [1, 2].map((seed) => startSession(level, constants, seed).game.position())
  const isPuzzle = 'refills' in level && level.refills === false && one.board.join() === another.board.join()
  return one.movesLeft !== null && !isPuzzle
}

/** Those that the days about this one take turns at, in an order that is the same however a host lists the files. */
export function dailyPool(campaign: Campaign, constants: Constants, day = 0): Omit<Daily, 'seed'>[] {
  const names = constants.menu.dailyLevels
  const entries = names.length > 0 ? new Set(names.flatMap((name) => entriesNamed(campaign, name))) : campaign.entries
  const order = [...entries]
    .map((entry) => ({ entry, place: numberFrom(entry.key) }))
    .sort((a, b) => a.place - b.place || (a.entry.key < b.entry.key ? -1 : 1))
  const first = order.length > SEASON ? (Math.floor(Math.abs(day) / SEASON) * SEASON) % order.length : 0
  const playable = [...order.slice(first), ...order.slice(0, first)].slice(0, SEASON).flatMap(({ entry }) => {
    const level = entry.load()
    return level instanceof Error || level.players > 1 ? [] : [{ key: entry.key, level }]
  })
  const fit = names.length > 0 ? [] : playable.filter(({ level }) => isFit(level, constants))
  return fit.length > 0 ? fit : playable
}

function isWonByBot({ level, seed }: Daily, constants: Constants): boolean {
  const { game } = startSession(level, constants, seed)
  const random = new Random(seed)
  for (let moves = 0; moves < LONGEST_GAME && game.status === 'playing'; moves++) {
    const move = MODES[level.mode].rules.botMove(game, 'greedy', random, 0)
    if (move === undefined || game.play(move)) break
  }
  return game.status === 'won'
}

/** The deal is one that a bot has just won, so that no streak ends by bad luck. */
export function dailyOn(day: number, campaign: Campaign, constants: Constants): Daily | undefined {
  const pool = dailyPool(campaign, constants, day)
  const offers = Array.from({ length: Math.min(LEVELS, pool.length) * DEALS }, (_, index): Daily => {
    // A stand-in comes from the far side of the pool, so that it is not tomorrow's level as well.
    const skip = Math.floor((Math.floor(index / DEALS) * pool.length) / Math.min(LEVELS, pool.length))
    const { key, level } = pool[(Math.abs(day) + skip) % pool.length]
    return { key, level, seed: numberFrom(`${day} ${index}`) }
  })
  return offers.find((offer) => isWonByBot(offer, constants)) ?? offers.at(0)
}
