// Becomes dist/cli.cjs, since Node starts a script sooner than a module. It gives the command what a module has.
import { join } from 'node:path'
import { likelyCommand, runCompiled } from '../../engine/hosts/node/compiled.ts'
import { preloadDriver } from '../../engine/hosts/node/driver.ts'

type Command = (moduleUrl: string, require: NodeJS.Require, load: (name: string) => Promise<unknown>) => Promise<void>

if (likelyCommand() === 'window') preloadDriver()
void runCompiled<Command>(join(__dirname, 'command.js'))(import.meta.url, require, (name) => import(name))
