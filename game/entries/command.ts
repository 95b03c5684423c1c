import { Option, type Command } from 'commander'
import { parseSeed } from '../tools/cli/options.ts'
import { playingProgram, runToExit } from '../tools/cli/program.ts'
import { refuseEarlyOptions, refuseUnknownCommand } from '../tools/cli/usage.ts'
import { withWindowOptions, type OpenWindow } from '../tools/cli/window-options.ts'
import { addEditorCommands } from '../tools/editor/register.ts'
import { addExportCommands } from '../tools/export/register.ts'
import { addLanguageCommands } from '../tools/languages/register.ts'
import { addGenerateCommand } from '../tools/generate/register.ts'
import { addOnlineCommands } from '../tools/online/register.ts'
import { addBotCommands } from '../tools/playtest/cli/register.ts'
import { addPreviewCommands } from '../tools/preview/register.ts'
import { addWorkshopCommands } from '../tools/workshop/register.ts'

// Each command imports its code as it runs, so that those with no window load no native addon.
const openWindow: OpenWindow = async (options) => (await import('./window.ts')).openWindow(options)

const program = playingProgram(openWindow)
  .description('Plays and checks tile-matching games. With no command, it opens a game in a window.')
  .usage('[folder] [options]\n       m3engine <command> [options]')
  .helpCommand(true)
  .enablePositionalOptions()
  .hook('preSubcommand', refuseEarlyOptions)

program
  .command('check')
  .description('report each error and warning in a game, or in some of its files')
  .argument('[paths...]', "games' folders, folders of levels, or single files (default: the current game)")
  .option('--json', 'print the result as JSON')
  .action(async (paths, options) => (await import('../tools/cli/check.ts')).check(paths, options))

program
  .command('simulate')
  .description('play moves with no window')
  .argument('[level]', 'a level file')
  .addOption(new Option('--load <file>', 'go on from a save instead of starting a level').conflicts('seed'))
  .option('--seed <number>', 'which pieces are dealt (default: 1)', parseSeed)
  .option('--moves <moves>', 'the moves to play, such as "c3-d3 shuffle"', (more, earlier = '') => `${earlier} ${more}`)
  .option('--save <file>', 'save the game after the moves')
  .option('--json', 'print the result as JSON')
  .action(async (level, options, command: Command) => {
    if ((level === undefined) === (options.load === undefined)) command.error('error: give a level file or --load')
    await (await import('../tools/cli/simulate.ts')).simulate(level ?? options.load, options)
  })

addWorkshopCommands(program)
addLanguageCommands(program)
addEditorCommands(program, openWindow)
addBotCommands(program)
addGenerateCommand(program)
addExportCommands(program)
addPreviewCommands(program)
addOnlineCommands(program, openWindow)

withWindowOptions(program.command('replay'))
  .description('play a saved game back in a window')
  .argument('<file>', 'a save')
  .action((replay, options) => openWindow({ ...options, replay }))

program
  .command('setup')
  .description('make the native addons work, and say what is missing')
  .option('-y, --yes', 'install missing system packages without asking')
  .option('--json', 'print where the addons are, and whether OpenGL starts, as JSON')
  .action(async (options) => (await import('../tools/cli/setup.ts')).setup(options))

await runToExit(async () => {
  await refuseUnknownCommand(program, process.argv[2])
  await program.parseAsync()
})
