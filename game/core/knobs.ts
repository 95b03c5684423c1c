import type { Header } from './text/header.ts'
import { countedItems } from './text/token.ts'
import { NUMBER_IN_TEXT, parseWhole } from './text/values.ts'

/** The keys of a level that tuning can change. */
export const KNOB_KEYS = ['moves', 'time', 'target', 'goals'] as const
export type KnobKey = (typeof KNOB_KEYS)[number]

/** A number of a level that makes it easier or harder. */
export interface Knob {
  key: KnobKey
  /** The values worth trying, from the hardest to the easiest. */
  notches: number[]
  /** `Infinity` for no limit. */
  current: number
  /** The key's text at a notch, where that is more than the number. */
  write?(notch: number): string
}

const TARGET_STEP = 1.01
const HIGHEST_TARGET = 1e9
const GOAL_STEP = 1.02
/** How many times larger a goal may grow. */
const MOST_GROWTH = 50

/** A score that looks chosen rather than computed: a multiple of ten with few significant digits. */
export function roundScore(score: number, digits: number): number {
  const unit = Math.max(10, 10 ** (Math.floor(Math.log10(score)) + 1 - digits))
  return Math.floor(score / unit) * unit
}

/** A limit that allows from one move to `most`, where a move takes `perMove` of it. */
export function limitKnob(key: KnobKey, current: number, most: number, perMove = 1): Knob {
  const notches = new Set(Array.from({ length: most }, (_, index) => Math.ceil((index + 1) * perMove)))
  return { key, notches: [...notches], current }
}

export function targetKnob(current: number): Knob {
  const notches = new Set<number>()
  for (let target = HIGHEST_TARGET; target >= 10; target /= TARGET_STEP) notches.add(roundScore(target, 3))
  return { key: 'target', notches: [...notches], current }
}

function roundCount(count: number): number {
  return count < 200 ? Math.max(1, Math.round(count)) : roundScore(Math.round(count), 3)
}

/** Scales every count in the `goals` line alike. Its value is the largest of them. */
export function goalsKnob(header: Header): Knob | undefined {
  const goals = header.readList('goals', ({ text }) => text, countedItems)
  const countIn = (goal: string): number => parseWhole(goal.match(NUMBER_IN_TEXT)?.[0] ?? '') ?? 0
  const current = Math.max(0, ...goals.map(countIn))
  if (current === 0) return undefined
  const notches = new Set<number>()
  for (let count = Math.min(current * MOST_GROWTH, HIGHEST_TARGET); count >= 1; count /= GOAL_STEP) {
    notches.add(roundCount(count))
  }
  const write = (notch: number): string =>
    goals.map((goal) => goal.replace(NUMBER_IN_TEXT, String(roundCount((countIn(goal) * notch) / current)))).join(', ')
  return { key: 'goals', notches: [...notches], current, write }
}
