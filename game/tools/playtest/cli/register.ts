import { InvalidArgumentError, Option, type Command } from 'commander'
import { BOT_KINDS } from '../../../core/bots.ts'
import { KNOB_KEYS } from '../../../core/knobs.ts'
import { parseSeed, wholeNumber } from '../../cli/options.ts'
import type { Curve } from '../curve.ts'
import { DEFAULT_PACE, MAX_GAMES } from '../method.ts'

const MAX_JOBS = 1024

function decimal(least: number, most: number, unit: string): (text: string) => number {
  return (text) => {
    const digits = text.endsWith(unit) ? text.slice(0, -unit.length) : text
    if (/^\d+(\.\d+)?$/.test(digits) && Number(digits) >= least && Number(digits) <= most) return Number(digits)
    throw new InvalidArgumentError(`Give a number from ${least}${unit} to ${most}${unit}.`)
  }
}

/** It starts at 1, so that 0.6 is not taken for 60%. */
const parsePercent = decimal(1, 100, '%')

/** `60`, or `90-40` from the first level to the last. */
function parseCurve(text: string): Curve {
  const ends = text.split(/\s*[-–]\s*/)
  if (ends.length > 2)
    throw new InvalidArgumentError('Give one rate, as in 60, or the first and the last, as in 90-40.')
  const [first, last = first] = ends.map((end) => parsePercent(end) / 100)
  return { first, last }
}

export function withCurveOptions(command: Command, usual: string): Command {
  const help = 'how often the bot should win: 60, or 90-40 from the first level to the last'
  return command
    .addOption(new Option('--win-rate <percent>', help).argParser(parseCurve).default(parseCurve(usual), usual))
    .option('--no-breathers', 'follow the curve with no easier levels along it')
}

export function withBotOptions(command: Command, games?: number): Command {
  const usual = games ? '' : ' (default: until the rate is sure enough)'
  return command
    .option(
      '--games <number>',
      `how many games to play of each level or setting${usual}`,
      wholeNumber(1, MAX_GAMES),
      games,
    )
    .addOption(new Option('--bot <bot>', "who plays (default: the game's constants.balancing.bot)").choices(BOT_KINDS))
    .option('--seed <number>', 'which games are played', parseSeed, 1)
    .option('--pace <seconds>', 'how long a move takes against a clock', decimal(0.1, 60, 's'), DEFAULT_PACE)
    .option('--jobs <number>', 'how many cores to use (default: all)', wholeNumber(1, MAX_JOBS))
    .option('--json', 'print the result as JSON')
}

export function addBotCommands(program: Command): void {
  withBotOptions(program.command('playtest'), 200)
    .description('let a bot play levels, and say how hard they are')
    .argument('[paths...]', "level files, or folders of them at any depth (default: the current game's levels)")
    .option('--report <file>', 'write an HTML page with the difficulty curve, boards and heat maps')
    .option('--replays <folder>', "show friends' tries and wins, from their replays, beside the bot's")
    .option('--skill', 'show the casual bot and the expert side by side, as a report does')
    .option('--no-skill', 'leave them out of the report, which is much faster')
    .option('--min-win-rate <percent>', 'fail if any level is won less often', parsePercent)
    .action(async (paths, options) => (await import('./playtest.ts')).runPlaytest(paths, options))

  withCurveOptions(withBotOptions(program.command('tune')), '60')
    .description('find the limit, target or goal counts, and the stars, that give a win rate')
    .argument('<paths...>', 'level files, or folders of them at any depth')
    .addOption(
      new Option('--by <key>', 'what to change (default: the limit, while it stays sensible)').choices(KNOB_KEYS),
    )
    .option('--tutorials', 'tune tutorials like other levels, instead of leaving them generous')
    .option('--write', 'change those lines in the files')
    .action(async (paths, options) => (await import('./tune.ts')).runTune(paths, options))
}
