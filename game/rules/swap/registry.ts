import { InputError, quote } from '../problems.ts'
import { KIND_NAMES } from './board.ts'
import type { Blocker, GoalType, Prop, Special } from './mechanic.ts'
import { BLOCKERS } from './mechanics/blockers.ts'
import { GOAL_TYPES } from './mechanics/goals.ts'
import { PROPS } from './mechanics/props.ts'
import { SPECIALS } from './mechanics/specials.ts'
import type { SwapTurn } from './turn.ts'

export const specials: Special[] = [...SPECIALS]
export const blockers: Blocker<SwapTurn>[] = [...BLOCKERS]
export const goalTypes: GoalType[] = [...GOAL_TYPES]
export const props: Prop<SwapTurn>[] = [...PROPS]

export function familyOf(special: Special): string {
  return special.family ?? special.name
}

export function isRegistered(name: string): boolean {
  const isNamed = (mechanic: { name: string }): boolean => mechanic.name === name
  return [...specials, ...blockers, ...goalTypes, ...props].some(isNamed) || specials.map(familyOf).includes(name)
}

/** Adds a mechanic to one of the tables above, if level files and moves can tell it from the others. */
export function register<Mechanic extends { name: string; token?: string }>(
  table: Mechanic[],
  mechanic: Mechanic,
): void {
  const { name, token } = mechanic
  if (!/^[a-z]+(-[a-z]+)*$/.test(name)) {
    throw new InputError(`${quote(name)} cannot name a mechanic; use lower-case letters and hyphens`)
  }
  if (isRegistered(name) || [...KIND_NAMES, 'swap', 'timeout', 'resign'].includes(name)) {
    throw new InputError(`the name ${quote(name)} is taken; choose another`)
  }
  if (token !== undefined && !/^[a-wyz!$%&+@^~]$/.test(token)) {
    throw new InputError(`${quote(token)} cannot be a token; use one lower-case letter but x, or one of !$%&+@^~`)
  }
  const rival = token && [...specials, ...blockers].find((other) => other.token === token)
  if (rival) throw new InputError(`the token ${quote(token)} is taken by ${rival.name}; choose another`)
  table.push(mechanic)
}
