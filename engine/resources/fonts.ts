import { Font } from '../graphics/font.ts'
import type { Lettering } from '../host.ts'
import type { Memo } from '../memo.ts'
import type { AssetKind } from './asset-kinds.ts'
import type { ContentFolders } from './content-folders.ts'
import { FONT_EXTENSIONS, MAX_FONT_BYTES } from './files.ts'
import { joinPath } from './paths.ts'

export interface FontChoice {
  font: string
  /** For variable fonts. */
  fontWeight: number
}

export const FONTS = { folder: 'fonts', extensions: FONT_EXTENSIONS, maxBytes: MAX_FONT_BYTES }

const LANGUAGE_FOLDER = /^([a-z]{2,3}(?:-[a-z\d]+)*)\//

export function fontsOfWeight(host: Pick<Lettering, 'importFont'>, weight: number, memo?: Memo): AssetKind<Font> {
  return {
    ...FONTS,
    decode(bytes, path) {
      const version = memo?.versionOf(path)
      return new Font(host.importFont(bytes, path, weight), path, version && `${version} ${weight}`, memo)
    },
  }
}

/**
 * A game's fonts, best first: the preferred one, those in the language's folder, such as `fonts/ja/`, the loose ones,
 * and those of other languages. No game inherits a language's folder from the built-in fonts.
 */
export function fontNames(folders: ContentFolders, preferred: string, language = ''): string[] {
  const own = joinPath(folders.roots[0], FONTS.folder)
  const ranks: string[][] = [[preferred], [], [], []]
  for (const name of folders.names(FONTS.folder, FONTS.extensions)) {
    const [, tag] = LANGUAGE_FOLDER.exec(name) ?? []
    if (!tag) ranks[2].push(name)
    else if (folders.find(FONTS.folder, name, FONTS.extensions)?.startsWith(own))
      ranks[`${language.toLowerCase()}-`.startsWith(`${tag}-`) ? 1 : 3].push(name)
  }
  return ranks.flat()
}
