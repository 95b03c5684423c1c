import type { Command } from 'commander'

const COMMANDS_THAT_PLAY = ['simulate', 'playtest', 'tune']

const loadCommands = (): Promise<typeof import('./commands.ts')> => import('./commands.ts')

export function addWorkshopCommands(program: Command): void {
  program
    .command('init')
    .description('make a small working game to start from; no file is ever overwritten')
    .argument('<folder>', 'where the game goes')
    .action(async (folder) => (await loadCommands()).init(folder))

  program.hook('preAction', async (_, command) => {
    if (COMMANDS_THAT_PLAY.includes(command.name())) (await loadCommands()).useConstants(command.args)
  })
  program.hook('postAction', async (_, command) => {
    if (command.name() === 'check') (await loadCommands()).checkConstants(command.args)
  })
}
