import { recordOf, type RecordedLevel } from '../../../core/carried.ts'
import type { Constants } from '../../../core/definition.ts'
import type { Level } from '../../../core/mode.ts'
import { MODES } from '../../../modes/table.ts'
import type { LevelResult } from '../playtest.ts'
import { confidenceInterval, quantilesOf } from '../statistics.ts'
import { describeInterval, percent } from '../wording.ts'
import type { Friends } from './friends.ts'
import type { Try } from './read.ts'

export const FRIENDS_NOTE =
  'A try that was left counts as not won. Outdated tries were made before the level was changed, and are not counted.'

/** These keys make a level no easier and no harder. */
const DRESSING = /^(id|name|title|help|tip|stars|backdrop|music|picture|sound|color) ?[:=]/

function playOf({ source, definitions = [] }: RecordedLevel): string {
  return [source, ...definitions.map((definition) => definition.source)]
    .flatMap((text) => text.toLowerCase().split(/\r?\n/))
    .map((line) => line.replace(/#.*/, '').replace(/\s+/g, ' ').trim())
    .filter((line) => line && !DRESSING.test(line))
    .join('\n')
}

export function friendsOn(level: Level, constants: Constants, all: readonly Try[]): Friends {
  const [play, numbers] = [playOf(recordOf(level)), MODES[level.mode].rules.numbersIn(constants)]
  const ever = all.filter((one) => one.level.id === level.id)
  const tries = ever.filter(
    (one) =>
      playOf(one.level) === play && Object.entries(one.numbers).every(([name, value]) => numbers[name] === value),
  )
  const friends = [...new Set(tries.map(({ friend }) => friend))]
  const isWon = ({ status }: Try): boolean => status === 'won'
  const toWin = friends.flatMap((name) => tries.filter(({ friend }) => friend === name).findIndex(isWon) + 1 || [])
  const wins = tries.filter(isWon).length
  return {
    players: friends.length,
    tries: tries.length,
    wins,
    left: tries.filter(({ status }) => status === 'playing').length,
    winRate: tries.length > 0 ? wins / tries.length : null,
    interval: tries.length > 0 ? confidenceInterval(wins, tries.length) : null,
    triesToWin: toWin.length > 0 ? quantilesOf(toWin)(0.5) : null,
    outdated: ever.length - tries.length,
    games: tries.map(({ friend, seed, status, score, moves }) => ({ friend, seed, status, score, moves })),
  }
}

/** By heading, for the terminal's table and the report. */
export function friendsFigures(friends: Friends): Record<string, string> {
  const { players, tries, wins, left, winRate, interval, triesToWin, outdated } = friends
  return {
    'Friends won': winRate === null ? '-' : percent(winRate),
    'Could be': interval ? describeInterval({ interval }) : '-',
    Friends: String(players),
    Tries: String(tries),
    Wins: String(wins),
    Left: String(left),
    'Tries to win': String(triesToWin ?? '-'),
    Outdated: String(outdated),
  }
}

export function besideTheBot({ statistics, friends }: LevelResult): Record<string, string> {
  return { 'Bot won': percent(statistics.winRate), ...(friends && friendsFigures(friends)) }
}
