// One frame of the bare scene, with the addons loaded as their makers say and none of the engine's window.
import type { Addons, Sdl } from '../../engine/hosts/node/addons.ts'
import { glAddon, sdlAddon, type Addon } from '../../engine/hosts/node/native/addon.ts'
import { copiesOf, requireFrom } from '../../engine/hosts/node/native/locate.ts'
import { bareScene } from '../bare-scene.ts'
import { report } from '../report.ts'
import { scene } from '../scene.ts'

const load = <Exports>(addon: Addon): Exports => requireFrom(copiesOf(addon)[0])(addon.packageName)

const window = load<Sdl>(sdlAddon).video.createWindow({ width: scene.side, height: scene.side, opengl: true })
const gl = load<Addons['createContext']>(glAddon)(scene.side, scene.side, { window: window.native })
if (!gl) throw new Error('OpenGL does not start')
bareScene(gl)(0)
gl.swap()
report('ready')
