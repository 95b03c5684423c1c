import assert from 'node:assert/strict'
import type fc from 'fast-check'
import { UserError } from '../../engine/errors.ts'
import { InputError } from '../../game/core/problems.ts'
import { SEED } from '../seed.ts'

const { FUZZ_RUNS = 400, FUZZ_SEED = SEED } = process.env
export const RUNS = { seed: Number(FUZZ_SEED), numRuns: Number(FUZZ_RUNS), endOnFailure: true }
export const HEAP_CAP = '--max-old-space-size=128'

export interface Target {
  inputs: fc.Arbitrary<string>
  /** Reads the input and uses what it gives. Returns the messages that a person would see. */
  read(input: string, scratchFolder: string): string[] | Promise<string[]>
}

/** Any other error is a crash, and goes on up. */
export function refusalOf(work: () => void): string[] {
  try {
    work()
    return []
  } catch (error) {
    return messagesOf(error)
  }
}

export function messagesOf(error: unknown): string[] {
  if (error instanceof UserError || error instanceof InputError) return error.message.split('\n')
  throw error
}

export function assertClear(message: string): void {
  assert.match(message, /^\P{Cc}{10,600}$/u)
  assert.doesNotMatch(message, /undefined|\[object|native code|call stack/)
}
