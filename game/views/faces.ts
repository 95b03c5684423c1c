import type { Point } from '../../engine/geometry.ts'
import type { SpriteStyle } from '../../engine/graphics/sprite-renderer.ts'
import { PICTURE_EXTENSIONS } from '../../engine/resources/files.ts'
import type { ContentFolders } from '../../engine/resources/content-folders.ts'
import type { ViewContext } from './context.ts'

/** Those that the engine asks for. A story may name any other. */
export const MOODS = ['happy', 'sad', 'wow', 'think'] as const
export type Mood = (typeof MOODS)[number]

/** `Old Tom` in the mood `sad` is `face-old-tom-sad`. */
export function faceName(who: string, mood?: string): string {
  return ['face', who, mood ?? '']
    .join(' ')
    .trim()
    .toLowerCase()
    .replace(/[\s_.]+/g, '-')
}

/** The picture of someone in a mood, or else their plain one, if the game has either. */
export function findFace(folders: ContentFolders, who: string, mood?: string): string | undefined {
  return [faceName(who, mood), faceName(who)].find((name) => folders.find('textures', name, PICTURE_EXTENSIONS))
}

export const rivalName = (strength: string): string => `rival-${strength}`

export const hasFace = ({ canvas }: Pick<ViewContext, 'canvas'>, who: string): boolean =>
  findFace(canvas.resources.folders, who) !== undefined

export function drawFace(
  { canvas }: Pick<ViewContext, 'canvas'>,
  { who, mood }: { who: string; mood?: string },
  center: Point,
  size: number,
  style?: SpriteStyle,
): void {
  const name = findFace(canvas.resources.folders, who, mood)
  if (name) canvas.picture(name, center, size, style)
}
