import assert from 'node:assert/strict'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { nodeFiles } from '../../engine/hosts/node/files.ts'
import { Campaign } from '../../game/content/campaign.ts'
import { Locks } from '../../game/content/locks.ts'
import { BUILT_IN_CATALOG } from '../../game/grid/catalog.ts'
import { MapLayout } from '../../game/shell/journey/map/layout.ts'
import { withSlip } from './damage.ts'
import type { Target } from './target.ts'

const SOURCE = `# The second chapter
name: Zoë's Hills
about: Up #1, and down again.
opens: after, 1,200 stars
optional: no
backdrop: hills
colors: accent #fc4, ground #62b565
map: island
points: 20 85, 45.5% 70%
points: (80 10)
scenery: tree, rock`

const SCRAPS = [
  ...['', ...':=,.#%()-019 \t\n\r\0\x1b"é', ' and ', 'stars', '__proto__', '1e9', 'points: ', '\ufeff'],
  ...[' ', '1', '1 1,', '1,', 'a', '#', '(', ' and', '\nx', '\nopens: after'].map((scrap) => scrap.repeat(20_000)),
]

export const chapters: Target = {
  inputs: fc.oneof(withSlip(SOURCE, SCRAPS), withSlip(SOURCE, [...'0123456789'])),
  read(input, root) {
    const folder = join(root, 'levels', 'Hills')
    mkdirSync(folder, { recursive: true })
    for (const name of ['a', 'b', 'c']) writeFileSync(join(folder, `${name}.lvl`), 'size: 5x5')
    writeFileSync(join(folder, 'chapter.txt'), input)
    const problems: string[] = []
    const campaign = new Campaign(nodeFiles, root, BUILT_IN_CATALOG, (problem) => problems.push(problem))
    new Locks(campaign, { resultOf: () => undefined }).isOpen(campaign.entries[0])
    const view = { width: 540, height: 960 }
    const { stops } = new MapLayout(campaign.chapters, view, ({ map }) => (map ? view : undefined))
    assert.equal(stops.filter(({ x, y }) => x > 0 && x < view.width && y < 0).length, 3)
    return problems
  },
}
