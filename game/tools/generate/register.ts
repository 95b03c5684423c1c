import { Option, type Command } from 'commander'
import { wholeNumber } from '../cli/options.ts'
import { withBotOptions, withCurveOptions } from '../playtest/cli/register.ts'

const MAX_COUNT = 1000

export function addGenerateCommand(program: Command): void {
  const command = program
    .command('generate')
    .description('write new levels along a difficulty curve')
    .argument('<folder>', 'where to put them; it is made if it is missing, and nothing in it is overwritten')
    .option('--count <number>', 'how many levels', wholeNumber(1, MAX_COUNT), 10)
    .option('--like <levels...>', 'take the mode, size, rules and mechanics of these levels')
    .addOption(new Option('--mode <mode>', "swap, tap or link (default: that of the game's levels)").conflicts('like'))
  withBotOptions(withCurveOptions(command, '90-40')).action(async (folder, options) =>
    (await import('./command.ts')).runGenerate(folder, options),
  )
}
