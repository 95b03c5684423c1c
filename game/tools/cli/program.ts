import { Command } from 'commander'
import { guardConsole, printable } from '../../../engine/hosts/node/terminal.ts'
import { exitOnFailure, quietClosedPipes } from './exit.ts'
import { packageVersion, parseSeed } from './options.ts'
import { withWindowOptions, type OpenWindow } from './window-options.ts'

/** The command line as far as a player needs it: it opens a game. */
export function playingProgram(openWindow: OpenWindow): Command {
  const program = new Command('m3engine')
    .version(packageVersion())
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .showHelpAfterError('Add --help to see what is possible.')
    .argument('[folder]', 'a folder with levels/ in it (default: the current folder, else the sample game)')
    .option('--level <file>', 'go straight into this level')
    .option('--seed <number>', 'deal the same pieces every time', parseSeed)
    .option('--manual', 'confirm each swap, and step through what follows')
  return withWindowOptions(program).action((folder, options) => openWindow({ ...options, folder }))
}

export async function runToExit(run: () => Promise<unknown>): Promise<void> {
  quietClosedPipes()
  guardConsole()
  await run().catch(exitOnFailure)
}
