/** Mono samples at `sampleRate`. */
export type Signal = Float32Array

/** Nothing here reaches 16 kHz, and decoded music takes a third less memory than at 48 kHz. */
export const sampleRate = 32_000
export const turn = 2 * Math.PI

const semitones = 'C.D.EF.G.A.B'

/** The frequency of a note such as `F#5`. */
export function hertz(note: string): number {
  const [, letter, sharp, octave] = /^([A-G])(#?)(\d)$/.exec(note) ?? []
  if (!letter) throw new Error(`"${note}" is not a note`)
  return 440 * 2 ** (Number(octave) - 4 + (semitones.indexOf(letter) + sharp.length - 9) / 12)
}

export function decibels(level: number): number {
  return 10 ** (level / 20)
}

/** Rises smoothly from 0 to 1 as `amount` does, and stays there. */
export function ease(amount: number): number {
  return amount >= 1 ? 1 : Math.sin((Math.max(amount, 0) * Math.PI) / 2) ** 2
}

/** Samples a function of time, easing in over `attack` seconds and out at the end so that neither edge clicks. */
export function sample(seconds: number, attack: number, valueAt: (time: number) => number): Signal {
  const release = Math.min(seconds / 4, 0.1)
  return new Float32Array(Math.round(seconds * sampleRate)).map((_, index) => {
    const time = index / sampleRate
    return valueAt(time) * ease(time / attack) * ease((seconds - time) / release)
  })
}

/** Repeatable numbers from -1 to 1. */
export function randomNumbers(seed: number): () => number {
  let state = seed
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0) / 2 ** 31
}

/** A one-pole filter, called with each sample in turn. */
export function lowPass(cutoff: number): (input: number) => number {
  const amount = 1 - Math.exp((-turn * cutoff) / sampleRate)
  let output = 0
  return (input) => (output += amount * (input - output))
}

export function highPass(cutoff: number): (input: number) => number {
  const low = lowPass(cutoff)
  return (input) => input - low(input)
}
