// Becomes dist/cli.cjs, since Node starts a script sooner than a module. It gives the command what a module has.
import { join } from 'node:path'
import { likelyCommand, runCompiled } from '../../engine/hosts/node/compiled.ts'
import { preloadDriver } from '../../engine/hosts/node/driver.ts'
import { keepHeapSmall } from '../../engine/hosts/node/heap.ts'

type Package = (moduleUrl: string, require: NodeJS.Require) => unknown
type Loader = (name: string) => unknown
type Command = (moduleUrl: string, require: NodeJS.Require, load: Loader, loadLate: Loader) => Promise<void>

const packages: Record<string, unknown> = {}

function loadLate(name: string): unknown {
  const path = (): string => join(__dirname, `late-${name.replace(/\W+/g, '-')}.js`)
  return (packages[name] ??= runCompiled<Package>(path())(import.meta.url, require))
}

if (likelyCommand() === 'window') {
  preloadDriver()
  keepHeapSmall()
}
void runCompiled<Command>(join(__dirname, 'command.js'))(import.meta.url, require, (name) => import(name), loadLate)
