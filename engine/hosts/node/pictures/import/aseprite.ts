// The JSON that Aseprite's Export Sprite Sheet writes beside a sheet.
import * as v from 'valibot'
import { messageOf, UserError } from '../../../../errors.ts'
import { blankImage, crop, paste, type Image } from '../../../../graphics/image.ts'
import { POSES, type Clip, type PictureNotes } from '../../../../graphics/picture.ts'
import { sheetDataOf } from '../../../../resources/files.ts'
import type { Decoded } from '../entries.ts'
import { refuseOversized } from './limits.ts'

const MOST_REPEATS = 16
const LONGEST_CAUSE = 200
const TAG_NAMES = { idle: /^idle$/i, selected: /^select(ed)?$/i, clearing: /^clear(ing)?$/i }

const count = v.pipe(v.number(), v.integer(), v.minValue(0))
const side = v.pipe(count, v.minValue(1))
const FRAME = v.object({
  frame: v.object({ x: count, y: count, w: count, h: count }),
  rotated: v.optional(v.literal(false, 'frames may not be rotated')),
  /** Where a trimmed frame lies on its canvas. */
  spriteSourceSize: v.optional(v.object({ x: count, y: count }), { x: 0, y: 0 }),
  sourceSize: v.optional(v.object({ w: side, h: side })),
  duration: v.optional(side),
})
const TAG = v.object({
  name: v.pipe(v.string(), v.trim()),
  from: count,
  to: count,
  direction: v.optional(v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward'),
  repeat: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(Number), count), 0),
})
const SHEET = v.object({
  frames: v.pipe(
    // A list, or a table by name.
    v.record(v.string(), FRAME),
    v.transform((frames) => Object.values(frames)),
    v.minLength(1, 'there are none'),
  ),
  meta: v.optional(v.object({ frameTags: v.optional(v.array(TAG), []) }), {}),
})

type Frame = v.InferOutput<typeof FRAME>
type Tag = v.InferOutput<typeof TAG>

/** Undefined for JSON that is about something else. */
export function asepriteSheet(sheet: Image, text: string, picturePath: string): Decoded | undefined {
  if (!text.includes('"frames"')) return undefined
  try {
    const parsed = v.safeParse(SHEET, JSON.parse(text))
    if (!parsed.success) {
      const [issue] = parsed.issues
      throw new Error(`${v.getDotPath(issue)}: ${issue.input === undefined ? 'it is missing' : issue.message}`)
    }
    const { frames, meta } = parsed.output
    return { frames: framesOf(sheet, frames), clips: clipsOf(frames, meta.frameTags) }
  } catch (error) {
    const mend = 'export the sheet and its JSON again'
    // It may quote the file.
    const cause = messageOf(error)
      .slice(0, LONGEST_CAUSE)
      .replace(/\p{Cc}/gu, ' ')
    throw new UserError(`${sheetDataOf(picturePath)}: the sheet's data cannot be used (${cause}); ${mend}`)
  }
}

function framesOf(sheet: Image, frames: readonly Frame[]): Image[] {
  const ends = frames.flatMap(({ frame, spriteSourceSize: { x, y }, sourceSize }) => [
    sourceSize ?? { w: 1, h: 1 },
    { w: x + frame.w, h: y + frame.h },
  ])
  const longest = (axis: 'w' | 'h'): number => ends.reduce((most, end) => Math.max(most, end[axis]), 0)
  const [width, height] = [longest('w'), longest('h')]
  refuseOversized({ width, height }, frames.length)
  return frames.map(({ frame: { x, y, w, h }, spriteSourceSize }, index) => {
    if (x + w > sheet.width || y + h > sheet.height) {
      throw new Error(`frame ${index + 1} lies outside the picture's ${sheet.width}x${sheet.height} pixels`)
    }
    const canvas = blankImage(width, height)
    paste(canvas, crop(sheet, { x, y, width: w, height: h }), spriteSourceSize)
    return canvas
  })
}

function clipsOf(frames: readonly Frame[], tags: readonly Tag[]): PictureNotes['clips'] {
  const stray = tags.find(({ from, to }) => from > to || to >= frames.length)
  if (stray) throw new Error(`the tag "${stray.name}" has frames that the sheet lacks, as when empty ones are left out`)
  const isTimed = frames.every(({ duration }) => duration)
  const clip = (steps: number[], stops?: boolean): Clip => ({
    steps,
    seconds: isTimed ? steps.map((step) => (frames[step].duration ?? 0) / 1000) : undefined,
    stops,
  })
  const tagOf = (name: keyof typeof TAG_NAMES): Tag | undefined => tags.find((tag) => TAG_NAMES[name].test(tag.name))
  const idle = tagOf('idle')
  const clips: PictureNotes['clips'] = {
    idle: clip(idle ? stepsOf({ ...idle, repeat: 0 }) : stepsOutside(POSES.map(tagOf), tags, frames.length)),
  }
  for (const pose of POSES) {
    const tag = tagOf(pose)
    if (tag) clips[pose] = clip(stepsOf(tag), tag.repeat > 0)
  }
  return clips
}

/** With no count of repeats, one round of its loop. Each way of a ping-pong counts as a repeat. */
function stepsOf({ from, to, direction, repeat }: Tag): number[] {
  const forward = Array.from({ length: to - from + 1 }, (_, step) => from + step)
  const there = direction.endsWith('reverse') ? forward.toReversed() : forward
  const back = there.toReversed()
  const bounces = direction.startsWith('pingpong')
  if (repeat === 0) return bounces ? [...there, ...back.slice(1, -1)] : there
  return Array.from({ length: Math.min(repeat, MOST_REPEATS) }, (_, pass) =>
    bounces && pass > 0 ? (pass % 2 ? back : there).slice(1) : there,
  ).flat()
}

/** All that is not a pose, with each other tag played in its own direction. */
function stepsOutside(poses: readonly (Tag | undefined)[], tags: readonly Tag[], frameCount: number): number[] {
  const steps: number[] = []
  for (let frame = 0; frame < frameCount; frame++) {
    const tag = tags.find(({ from }) => from === frame)
    steps.push(...(tag ? stepsOf(tag) : [frame]))
    frame = tag?.to ?? frame
  }
  const outside = steps.filter((step) => !poses.some((pose) => pose && step >= pose.from && step <= pose.to))
  return outside.length > 0 ? outside : [0]
}
