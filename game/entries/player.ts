// The command of an exported game, which plays and does nothing else.
import { playingProgram, runToExit } from '../tools/cli/program.ts'
import { openWindow } from './window.ts'

await runToExit(() => playingProgram(openWindow).usage('[options]').parseAsync())
