// The sprite scene through SpriteRenderer.
import { constants } from '../../defaults.ts'
import { Graphics } from '../../engine/graphics/graphics.ts'
import { nodeHost } from '../../engine/hosts/node/host.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { ContentFolders } from '../../engine/resources/content-folders.ts'
import { ResourceManager } from '../../engine/resources/resource-manager.ts'
import { cell, placeSprites, scene } from '../scene.ts'
import { showScene } from '../stage.ts'

await showScene(({ gl, size }) => {
  const host = nodeHost()
  const resources = new ResourceManager(host, gl, new ContentFolders(host.files, [packageRoot]), (problem) => {
    throw new Error(problem)
  })
  const graphics = new Graphics(gl, resources, constants)
  const texture = resources.texture(scene.picture)
  const draw = (x: number, y: number): void => graphics.sprites.draw(texture, x, y, cell, cell)
  return (frame) => graphics.frame(size, () => placeSprites(frame, draw))
})
