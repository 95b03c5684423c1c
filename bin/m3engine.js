#!/usr/bin/env node
/* eslint-disable @typescript-eslint/no-require-imports -- Node starts a script sooner than a module. */
const modules = require('node:module')
const { join } = require('node:path')

const [major, minor] = process.versions.node.split('.').map(Number)

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`m3engine needs Node 20.19 or later, and this is ${process.version}. See https://nodejs.org.`)
  process.exitCode = 1
} else {
  // From version 22 on, Node can keep the packages' compiled code for the next launch.
  if ('enableCompileCache' in modules && modules.enableCompileCache instanceof Function) modules.enableCompileCache()
  require(join(__dirname, '../dist/cli.cjs'))
}
