import { InvalidArgumentError, Option, type Command } from 'commander'
import { BOT_KINDS } from '../../../core/bots.ts'
import { KNOB_KEYS } from '../../../core/knobs.ts'
import { parseSeed, wholeNumber } from '../../cli/options.ts'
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

function withBotOptions(command: Command, games: number): Command {
  return command
    .option('--games <number>', 'how many games to play of each level or setting', wholeNumber(1, MAX_GAMES), games)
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
    .option('--min-win-rate <percent>', 'fail if any level is won less often', parsePercent)
    .action(async (paths, options) => (await import('./playtest.ts')).runPlaytest(paths, options))

  withBotOptions(program.command('tune'), 1000)
    .description('find the limit or the target, and the stars, that give a win rate')
    .argument('<level>', 'a level file')
    .option('--win-rate <percent>', 'how often the bot should win', parsePercent, 60)
    .addOption(new Option('--by <key>', 'what to change (default: the limit, else the target)').choices(KNOB_KEYS))
    .option('--write', 'change those lines in the file')
    .action(async (level, options) => (await import('./tune.ts')).runTune(level, options))
}
