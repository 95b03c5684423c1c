#!/usr/bin/env node
const oldestNode = 20

if (parseInt(process.versions.node) < oldestNode) {
  console.error(`m3engine needs Node ${oldestNode} or later, and this is ${process.version}. See https://nodejs.org.`)
  process.exitCode = 1
} else {
  await import(new URL('../dist/cli.js', import.meta.url).href)
}
