import { isColor } from '../../engine/graphics/color.ts'
import type { Point } from '../../engine/geometry.ts'
import type { Files } from '../../engine/host.ts'
import { fileName } from '../../engine/resources/paths.ts'
import { AMBIENT_COLORS, type Ambience } from '../core/ambience.ts'
import { Fault, LevelError, Problems, quote, type Problem } from '../core/problems.ts'
import { decodeLevel } from '../core/text/decode.ts'
import { splitEntry } from '../core/text/entry.ts'
import { Header, type Entry } from '../core/text/header.ts'
import { linesOf } from '../core/text/lines.ts'
import { items, parts, type Token } from '../core/text/token.ts'
import { parseWhole, plainName, readSwitch, readText, suggestName } from '../core/text/values.ts'
import { readSourceFile } from './level-file.ts'

export const CHAPTER_FILE = 'chapter.txt'

export const isChapterFile = (path: string): boolean => fileName(path).toLowerCase() === CHAPTER_FILE

/** What a chapter asks of the player before it opens. */
export interface Gate {
  /** Whether the chapter before it must be finished. */
  readonly follows: boolean
  readonly stars: number
}

/** What a `chapter.txt` says. */
export interface ChapterKeys extends Ambience {
  readonly id?: string
  readonly name?: string
  /** A line on its title card. */
  readonly about?: string
  readonly gate?: Gate
  /** A side trip, which nothing waits for. */
  readonly isOptional?: boolean
  readonly companion?: string
  /** The picture that is its part of the map. */
  readonly map?: string
  /** On that picture, from 0 to 1 across and down. */
  readonly points?: readonly Point[]
  /** Where it has no picture: those that are strewn beside the road, and the large ones that stand there once. */
  readonly scenery?: readonly string[]
  readonly landmarks?: readonly string[]
}

export interface ChapterFile {
  readonly path: string
  /** A key with an error is left out, and the others hold. */
  readonly keys: ChapterKeys
  /** Where each key stands. */
  readonly header: Header
  readonly problems: readonly Problem[]
}

const KEYS = 'name id about backdrop music colors opens optional companion map points scenery landmarks'.split(' ')
/** In these, a hash may be part of the value. */
const FREE_TEXT_KEYS = ['name', 'about', 'colors']
const MOST = { points: 2000, scenery: 100, landmarks: 100 }

export function readChapterFile(files: Files, path: string): ChapterFile {
  const problems = new Problems(path)
  try {
    const header = new Header(entriesIn(decodeLevel(readSourceFile(files, path), problems), problems), problems)
    return { path, keys: keysIn(header, problems), header, problems: problems.all }
  } catch (error) {
    if (!(error instanceof LevelError)) throw error
    return { path, keys: {}, header: new Header([], problems), problems: error.problems }
  }
}

function entriesIn(text: string, problems: Problems): Entry[] {
  const entries: Entry[] = []
  for (const { content, isComment } of linesOf(text, problems)) {
    if (isComment) continue
    const entry = splitEntry(content, FREE_TEXT_KEYS)
    if (!entry)
      problems.error(content, 'this is not a key and its value; write "about: ...", or start a comment with #')
    else if (!KEYS.includes(entry.key))
      problems.error(content, `a chapter has no key ${quote(entry.key)}; ${suggestName(entry.key, KEYS)}`)
    else if (!entry.value.text)
      problems.error(entry.value, `"${entry.key}" has no value; give it one, or remove the line`)
    else entries.push(entry)
  }
  return entries
}

function keysIn(header: Header, problems: Problems): ChapterKeys {
  const [name, about, backdrop, music, companion, map] = ['name', 'about', 'backdrop', 'music', 'companion', 'map'].map(
    (key) => header.read(key, readText),
  )
  const [colors, points] = [header.readList('colors', readColor), header.readList('points', readPoint)]
  const [scenery, landmarks] = ['scenery', 'landmarks'].map((key) => header.readList(key, readText))
  const place = header.find('points')
  if (place && !map) problems.error(place, 'points lie on a picture; name it with a line such as "map: island"')
  const listed = <Item>(key: keyof typeof MOST, list: Item[]): Item[] | undefined => {
    const start = header.find(key)
    if (start && list.length > MOST[key])
      problems.error(start, `"${key}" takes ${MOST[key]} items at most, not ${list.length}`)
    return list.length > 0 && list.length <= MOST[key] ? list : undefined
  }
  return {
    id: header.read('id', readText),
    name,
    about,
    backdrop,
    music,
    companion,
    map,
    colors: colors.length > 0 ? Object.fromEntries(colors) : undefined,
    points: listed('points', points),
    scenery: listed('scenery', scenery)?.filter((name) => plainName(name) !== 'none'),
    landmarks: listed('landmarks', landmarks),
    gate: header.read('opens', readGate),
    isOptional: header.read('optional', readSwitch),
  }
}

function readColor(item: Token): [name: string, color: string] {
  const [, word = '', color = ''] = /^([^#:=]*?)[\s:=]*(#.*|\S*)$/.exec(item.text) ?? []
  const name = AMBIENT_COLORS.find((known) => known.toLowerCase() === plainName(word).replace('-', ''))
  if (!word) throw new Fault(item, `${quote(item.text)} needs a name and a colour, as in "accent #ffc94d"`)
  if (!name) throw new Fault(item, `a chapter has no colour ${quote(word)}; ${suggestName(word, AMBIENT_COLORS)}`)
  if (!isColor(color)) throw new Fault(item, `${quote(color)} is not a colour; write it as #rgb, #rrggbb or #rrggbbaa`)
  return [name, color]
}

function readPoint(item: Token): Point {
  const numbers = parts(item, /[^\s%()]+/g).map(({ text }) => (/^\d+(\.\d+)?$/.test(text) ? Number(text) : NaN))
  if (numbers.length === 2 && numbers.every((number) => number <= 100))
    return { x: numbers[0] / 100, y: numbers[1] / 100 }
  const advice = 'write how far across and down the picture each lies, from 0 to 100, as in "points: 20 85, 45 70"'
  throw new Fault(item, `${quote(item.text)} is not a point; ${advice}`)
}

function readGate(value: Token): Gate | undefined {
  if (plainName(value.text) === 'always') return undefined
  const gate = { follows: false, stars: 0 }
  // The comma in "1,200 stars" parts nothing.
  for (const item of items({
    ...value,
    text: value.text.replace(/(?<=\d),(?=\d)/g, ' ').replace(/ and /gi, '  ,  '),
  })) {
    const stars = parseWhole(/^(.*?)\s*stars?$/i.exec(item.text)?.[1] ?? '')
    if (stars !== undefined) gate.stars = stars
    else if (plainName(item.text) === 'after') gate.follows = true
    else
      throw new Fault(item, `${quote(item.text)} opens nothing; write "always", "after" or a count, as in "12 stars"`)
  }
  return gate
}
