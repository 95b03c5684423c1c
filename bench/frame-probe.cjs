// Loaded into the built game with `node --require`. It reports each frame that reaches the GL addon's swap.
const { dlopen } = process

process.dlopen = (addon, ...rest) => {
  dlopen(addon, ...rest)
  const context = /** @type {NodeJS.Module} */ (addon).exports.WebGLRenderingContext?.prototype
  if (!context) return
  const { swap } = context
  context.swap = function () {
    swap.call(this)
    console.log(JSON.stringify({ event: 'frame', at: Date.now() }))
    // Without SDL's clean-up, which is no part of a launch.
    if (process.env.BENCH_ONE_FRAME) process.removeAllListeners('exit').exit()
  }
}
