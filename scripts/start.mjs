import './build.mjs'

// npm moves to the project's folder, but paths on the command line are meant from where the user stands.
if (process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD)
await import('../bin/m3engine.js')
