import { bareScene } from '../bare-scene.ts'
import { showScene } from '../stage.ts'

await showScene(({ gl }) => bareScene(gl))
