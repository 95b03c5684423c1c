// npm runs this before it packs, publishes or installs from git, and on `npx m3engine` in a checkout.
import './build.mjs'
import { rmSync } from 'node:fs'
import { inProject, runStep } from './project.mjs'

// The library's declarations take seconds to write, and a launch has no use for them.
if (process.env.npm_command !== 'exec') {
  rmSync(inProject('dist/types'), { recursive: true, force: true })
  runStep(process.execPath, [inProject('node_modules/typescript/bin/tsc'), '--project', 'tsconfig.types.json'])
}
