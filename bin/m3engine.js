#!/usr/bin/env node
import module from 'node:module'

const oldestNode = 20

if (parseInt(process.versions.node) < oldestNode) {
  console.error(`m3engine needs Node ${oldestNode} or later, and this is ${process.version}. See https://nodejs.org.`)
  process.exitCode = 1
} else {
  // From version 22 on, Node can keep the compiled code for the next launch.
  if ('enableCompileCache' in module && module.enableCompileCache instanceof Function) module.enableCompileCache()
  await import(new URL('../dist/cli.js', import.meta.url).href)
}
