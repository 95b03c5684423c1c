import { expect } from 'vitest'
import { Graphics } from '../../engine/graphics/graphics.ts'
import { loadAddons } from '../../engine/hosts/node/addons.ts'
import { nodeHost } from '../../engine/hosts/node/host.ts'
import { packageRoot } from '../../engine/hosts/node/package-root.ts'
import { ContentFolders } from '../../engine/resources/content-folders.ts'
import { ResourceManager } from '../../engine/resources/resource-manager.ts'

export const PROJECT = packageRoot
export const WHOLE = { x: 0, y: 0, width: 200, height: 100 }

const { createContext } = await loadAddons()
const gl = createContext(WHOLE.width, WHOLE.height, { window: {} })

/** Renderers on a real off-screen context, with `roots` in front of the project's own content. */
export function stage(roots = [], font = 'Fredoka-SemiBold', memo = undefined) {
  const host = nodeHost({}, memo)
  const problems = []
  const resources = new ResourceManager(host, gl, new ContentFolders(host.files, [...roots, PROJECT]), (text) =>
    problems.push(text),
  )
  const graphics = new Graphics(gl, resources, { font, fontWeight: 600 })
  const render = (draw) => {
    const image = graphics.frame(WHOLE, draw, true)
    expect(gl.getError()).toBe(gl.NO_ERROR)
    return image
  }
  const frame = (size, draw) => graphics.frame(size, draw)
  return { ...graphics, frame, gl, finishOpening: () => graphics.finishOpening(), resources, problems, render }
}
