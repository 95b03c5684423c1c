import { basename } from 'node:path'
import { packageRoot, sampleRoot } from '../../../engine/hosts/node/package-root.ts'
import { CONSTANTS_FILE } from '../../content/constants/file.ts'
import { isContentFolder } from '../../content/game-folder.ts'
import { isSampleGame } from '../find-game.ts'
import { isWorkingFile } from '../game-files.ts'
import { filesIn, type Copy } from './item.ts'
import { LICENCE_FILE } from './licences.ts'

const ONLY_KIND: Partial<Record<string, RegExp>> = {
  levels: /\.lvl$|\/chapter\.txt$/i,
  mechanics: /\.mech$/i,
  languages: /\.po$/i,
}
const SAMPLES_OWN = /^(levels|mechanics|languages|fonts\/ar)\b/

function isContent(path: string, isFolder: boolean): boolean {
  const [top] = path.split('/')
  // A story goes compiled.
  if (!isContentFolder(top) || /^story$/i.test(top)) return false
  return isFolder || (ONLY_KIND[top.toLowerCase()]?.test(path) ?? !isWorkingFile(path))
}

/** What the game's files fall back on. */
export function builtInContent(): Promise<Copy[]> {
  return filesIn(packageRoot, (path, isFolder) => !SAMPLES_OWN.test(path) && isContent(path, isFolder))
}

export async function ownContent(root: string): Promise<Copy[]> {
  // All else of the sample game is built in.
  if (isSampleGame(root)) {
    const isOwn = (path: string, isFolder: boolean): boolean =>
      path === CONSTANTS_FILE || path === 'fonts' || (SAMPLES_OWN.test(path) && isContent(path, isFolder))
    return [...(await filesIn(root, isOwn)), ...(await filesIn(sampleRoot, isContent))]
  }
  const isPaper = (path: string): boolean =>
    path === CONSTANTS_FILE || LICENCE_FILE.test(basename(path)) || /^credits\b/i.test(path)
  return filesIn(root, (path, isFolder) => isContent(path, isFolder) || (!isFolder && isPaper(path)))
}
