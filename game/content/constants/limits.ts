import { isColor } from '../../../engine/graphics/color.ts'
import { FONT_EXTENSIONS, PICTURE_EXTENSIONS, SOUND_EXTENSIONS } from '../../../engine/resources/files.ts'
import { extensionOf, withoutExtension } from '../../../engine/resources/paths.ts'
import { badgeRuleFault } from '../../core/badge-rule.ts'
import { BOT_KINDS } from '../../core/bots.ts'
import type { Catalog } from '../../core/catalog.ts'
import { isError, LevelError, quote } from '../../core/problems.ts'
import { nearMiss } from '../../core/text/values.ts'
import { lookUp } from '../../core/words.ts'
import { MODE_NAMES, readLevel } from '../../modes/levels.ts'
import { MODES } from '../../modes/table.ts'
import { DEFAULTS } from './defaults.ts'
import type { Scalar } from './values.ts'

type Range = [least: number, most: number, isWhole?: boolean]

/** The first that fits a constant's path counts. A number not listed may be from a tenth to ten times its usual value. */
const RANGES: [path: RegExp, range: Range][] = [
  [/^constants\.dropHandling\.lockResets$/, [0, 1000, true]],
  [/^constants\.dropHandling\.(fallSpeedRise|lockDelay|repeatDelay)$/, [0, 10]],
  [/Volume$/, [0, 1]],
  [/^constants\.settings\.animationSpeed$/, [0.5, 3]],
  [/^constants\.window\./, [240, 8192, true]],
  [/^constants\.timings\.fall/, [1, 10_000]],
  [/^constants\.timings\.(message|idleHint|hintMotion)$/, [0, 3600]],
  [/^constants\.timings\./, [0, 10]],
  [/^constants\.shake\./, [0, 100]],
  [/^constants\.layout\.(margin|messageHeight)$/, [0, 100]],
  [/^constants\.layout\.panel/, [100, 400]],
  [/^constants\.layout\.buttonHeight$/, [24, 100]],
  [/^constants\.fontWeight$/, [1, 1000, true]],
  [/^constants\.textSizes\./, [6, 200]],
  [/^effects\.frameRate/, [0, 60]],
  [/^effects\.pixelArtUpTo$/, [0, 512, true]],
  [/^editor\.games\./, [1, 100_000, true]],
  [/^editor\.(grades\.|curve\.|tuneWinRate$)/, [0, 100]],
  [/^online\.port$/, [1, 65_535, true]],
  [/^online\.match\.usualMoves$/, [2, 1000, true]],
  [/^online\.limits\./, [0.01, 1e6]],
]

const FILE_NAME_PATH = /^(textures\.|looks\.|effects\.|constants\.font$)|\.icons\.|^badges\..*\.picture$/
const LEVEL_PATH = /^(constants\.modes|editor\.templates|online\.match\.levels)\./
const ADDRESSES: Partial<Record<string, [form: RegExp, example: string]>> = {
  'online.server': [/^(wss?:\/\/|(?!.*:\/\/))[^\s@?#]+$/, 'wss://play.example.com'],
  'online.page': [/^https?:\/\/\S+$/, 'https://example.com/my-game/'],
}
const EXTENSIONS = [...PICTURE_EXTENSIONS, ...SOUND_EXTENSIONS, ...FONT_EXTENSIONS, '.frag']
const FULL_PATH = /^([a-z]:)?[\\/]/i
const PLACEHOLDER = /\{[^{}\s|]+\}/g
const KEY_NAMES = ['up', 'down', 'left', 'right', 'enter', 'space', 'escape', 'backspace', 'shift', 'delete']

/** Why a constant cannot have this value, if it cannot. `usual` is the built-in one. */
export function faultIn(path: string, value: Scalar, usual: Scalar, catalog: Catalog): string | undefined {
  if (typeof usual === 'boolean')
    return typeof value === 'boolean' ? undefined : 'must be true or false, with no quotes'
  if (typeof usual === 'number') {
    return typeof value === 'number'
      ? numberFault(path, value, usual)
      : `must be a number with no quotes, such as ${usual}`
  }
  if (isColor(usual)) {
    return isColor(String(value))
      ? undefined
      : `must be a colour such as '${usual}', and ${quote(String(value))} is not`
  }
  if (typeof value !== 'string') return 'must be text in quotes'
  const [form, example] = ADDRESSES[path] ?? []
  if (form && value !== '' && !(form.test(value) && URL.canParse(value.includes('://') ? value : `ws://${value}`)))
    return `must be an address such as '${example}'`
  if (path.startsWith('constants.menu.modes.')) return modeFault(value)
  if (path.startsWith('constants.menu.games.')) return choiceFault(value, 'game', DEFAULTS.constants.menu.games)
  if (path.startsWith('constants.menu.settings.'))
    return choiceFault(value, 'setting', DEFAULTS.constants.menu.settings)
  if (/^badges\..*\.when$/.test(path)) return badgeRuleFault(value)
  if (path === 'constants.balancing.bot') return choiceFault(value, 'bot', BOT_KINDS)
  if (FILE_NAME_PATH.test(path)) return nameFault(value, usual)
  return LEVEL_PATH.test(path) ? levelFault(value, catalog) : undefined
}

/** What is allowed, but most likely a slip. */
export function doubtAbout(path: string, value: Scalar, usual: Scalar): string | undefined {
  if (typeof value !== 'string' || typeof usual !== 'string') return undefined
  if (/keys\./i.test(path) && !path.includes('text.')) {
    const meant = /^[A-Z]/.test(value) ? value.toLowerCase() : value.length > 4 && nearMiss(value, KEY_NAMES)
    return meant && meant !== value ? `names no key; did you mean "${meant}"?` : undefined
  }
  const [written, known]: string[][] = [value.match(PLACEHOLDER) ?? [], usual.match(PLACEHOLDER) ?? []]
  const unknown = written.find(
    (name) => !known.includes(name) && !Object.hasOwn(DEFAULTS.constants.keys, name.slice(1, -1)),
  )
  const lost = known.find((name) => !written.includes(name))
  return unknown && lost ? `has ${unknown}, which is never filled in; did you mean ${lost}?` : undefined
}

/** A rule number, `constants.MODE.NAME`, has the range that its mode gives it. */
function ruleRange(path: string): Range | undefined {
  const [group, mode, name] = path.split('.')
  const limits = group === 'constants' && lookUp(MODES, mode)?.rules.limits[name]
  return limits ? [limits.least, limits.most, true] : undefined
}

function numberFault(path: string, value: number, usual: number): string | undefined {
  const guessed: Range = usual > 0 ? [Number((usual / 10).toPrecision(3)), usual * 10] : [usual * 10, 100]
  const [least, most, isWhole] = ruleRange(path) ?? RANGES.find(([pattern]) => pattern.test(path))?.[1] ?? guessed
  if (!(value >= least && value <= most) || (isWhole && !Number.isInteger(value))) {
    return `is ${value}; make it a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}`
  }
  return undefined
}

function choiceFault(name: string, noun: string, choices: readonly string[]): string | undefined {
  if (choices.includes(name)) return undefined
  const lowerCase = choices.map((choice) => choice.toLowerCase())
  const plain = name.trim().toLowerCase()
  const meant = choices[lowerCase.indexOf(nearMiss(plain, lowerCase) ?? plain)]
  return `is ${quote(name)}, which is no ${noun}; ${meant ? `did you mean ${quote(meant)}?` : `use: ${choices.join(', ')}`}`
}

export const modeFault = (name: string): string | undefined => choiceFault(name, 'mode', MODE_NAMES)

function nameFault(name: string, usual: string): string | undefined {
  if (name === '' && usual !== '') return `must name a file, such as '${usual}'`
  if (FULL_PATH.test(name)) return "must name a file inside the game's folder, not a full path"
  const stem = (EXTENSIONS.includes(extensionOf(name)) ? withoutExtension(name) : name).replace(/@\d+x\d+$/i, '')
  return stem === name ? undefined : `names a file without its ending; write '${stem}'`
}

function levelFault(source: string, catalog: Catalog): string | undefined {
  try {
    readLevel(source, 'level', catalog)
    return undefined
  } catch (error) {
    if (!(error instanceof LevelError)) throw error
    return `is not a level: ${error.problems.find(isError)?.message}`
  }
}
