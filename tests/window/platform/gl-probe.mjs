// Preloaded into the game: after each frame it prints any GL error, and the number of GL objects when that changes.
const KINDS = ['Buffer', 'Framebuffer', 'Program', 'Renderbuffer', 'Shader', 'Texture']
const print = (event) => process.stdout.write(`${JSON.stringify(event)}\n`)

function watch(gl) {
  const alive = new Set()
  let printed = 0
  for (const kind of KINDS) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]]
    gl[`create${kind}`] = (...args) => [...alive.add(create.apply(gl, args))].at(-1)
    gl[`delete${kind}`] = (object) => (alive.delete(object), remove.call(gl, object))
  }
  const { swap } = gl
  gl.swap = () => {
    const code = gl.getError()
    if (code) print({ event: 'gl-error', code })
    if (alive.size !== printed) print({ event: 'gl-objects', count: (printed = alive.size) })
    swap.call(gl)
  }
  return gl
}

const { dlopen } = process
process.dlopen = (addon, ...rest) => {
  dlopen(addon, ...rest)
  const { exports } = addon
  if (!exports.WebGLRenderingContext) return
  const construct = (...args) => watch(Reflect.construct(...args))
  exports.WebGLRenderingContext = new Proxy(exports.WebGLRenderingContext, { construct })
}
