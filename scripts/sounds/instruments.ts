import { ease, hertz, lowPass, randomNumbers, sample, sampleRate, turn, type Signal } from './signal.ts'

/** Plays a note that dies away in about `seconds`. */
export type Instrument = (note: string, seconds: number) => Signal

/** A partial: its frequency as a multiple of the note's, its strength, and how much faster it dies. */
type Overtone = [ratio: number, strength: number, damping: number]

const highestPartial = 11_000

function struck(attack: number, ...overtones: Overtone[]): Instrument {
  return (note, seconds) => {
    const frequency = hertz(note)
    const audible = overtones.filter(([ratio]) => ratio * frequency < highestPartial)
    return sample(seconds, attack, (time) => {
      let sum = 0
      for (const [ratio, strength, damping] of audible) {
        sum += strength * Math.sin(turn * ratio * frequency * time) * Math.exp((-5 * damping * time) / seconds)
      }
      return sum
    })
  }
}

/** Two near fundamentals beat slowly, as they do in a real glass. */
export const glass = struck(0.002, [1, 0.8, 1], [1.003, 0.2, 0.9], [2, 0.22, 1.8], [3, 0.07, 3], [5.4, 0.06, 7])
export const celesta = struck(0.005, [1, 0.85, 1], [1.002, 0.15, 1], [2, 0.16, 2], [4, 0.09, 5], [7.1, 0.015, 14])
export const marimba = struck(0.002, [1, 1, 1], [4, 0.25, 3.5], [9.9, 0.05, 8])
export const harp = struck(0.006, [1, 1, 1], [2, 0.38, 1.7], [3, 0.16, 2.6], [4, 0.07, 3.8], [5, 0.03, 5])
/** Its overtones carry the line on speakers too small for the fundamental. */
export const bass = struck(0.025, [1, 1, 0.7], [2, 0.45, 1], [3, 0.18, 1.5], [4, 0.05, 2.2])
export const metal = struck(0.001, [1, 0.7, 1], [2.76, 0.5, 1.4], [5.4, 0.3, 2.2], [8.93, 0.15, 3.5])
export const musicBox = struck(0.001, [1, 1, 1], [2, 0.1, 2], [6.27, 0.16, 6])
export const kalimba = struck(0.003, [1, 1, 1], [3, 0.08, 4], [5.9, 0.14, 10])
export const guitar = struck(
  0.003,
  [1, 0.8, 1],
  [2, 0.5, 1.3],
  [3, 0.32, 1.9],
  [4, 0.14, 2.6],
  [6, 0.08, 4],
  [7, 0.05, 5],
)

/** It sounds for as long as it is blown, with a vibrato that comes late. `strengths` are those of its harmonics. */
function blown(attack: number, vibrato: number, ...strengths: number[]): Instrument {
  return (note, seconds) => {
    const frequency = hertz(note)
    return sample(seconds, attack, (time) => {
      const phase = frequency * (turn * time + vibrato * ease(time / 0.6) * Math.sin(turn * 5 * time))
      const tone = strengths.reduce((sum, strength, index) => sum + strength * Math.sin((index + 1) * phase), 0)
      return tone * (0.3 + 0.25 * Math.exp(-1.5 * time))
    })
  }
}

export const flute = blown(0.06, 0.0009, 1, 0.2, 0.07)
export const clarinet = blown(0.035, 0.0003, 0.9, 0.03, 0.3, 0.02, 0.09)
export const calliope = blown(0.015, 0.0012, 0.8, 0.42, 0.14, 0.1)

/** A soft held tone that swells in and out, `cents` off pitch so that two of them shimmer. */
export function pad(note: string, seconds: number, cents = 0): Signal {
  const frequency = hertz(note) * 2 ** (cents / 1200)
  return sample(seconds, seconds * 0.3, (time) => {
    const phase = turn * frequency * time
    const brightness = Math.sin((Math.PI * time) / seconds)
    const overtones =
      0.35 * Math.sin(2 * phase) + brightness * (0.16 * Math.sin(3 * phase) + 0.05 * Math.sin(5 * phase))
    return (Math.sin(phase) + brightness * overtones) * ease((seconds - time) / (seconds * 0.4))
  })
}

/** A tone that slides quickly to its last note: a bubble going up, a thud going down. */
export function slide(from: string, to: string, seconds: number): Signal {
  const [first, last] = [hertz(from), hertz(to)]
  let phase = 0
  return sample(seconds, 0.003, (time) => {
    phase += (turn * last * (first / last) ** Math.exp((-6 * time) / seconds)) / sampleRate
    return (Math.sin(phase) + 0.2 * Math.sin(2 * phase)) * Math.exp((-4 * time) / seconds)
  })
}

/** A band of noise that sweeps between two frequencies, loudest at the fraction `crest` of its length. */
export function air(from: number, to: number, seconds: number, crest = 0.4): Signal {
  const noise = randomNumbers(from + to)
  const soften = lowPass(5000)
  let low = 0
  let band = 0
  return sample(seconds, Math.max(crest * seconds, 0.001), (time) => {
    const progress = time / seconds
    const tuning = 2 * Math.sin((Math.PI * from * (to / from) ** progress) / sampleRate)
    low += tuning * band
    band += tuning * (noise() - low - 0.5 * band)
    // A higher band is wider and lets more through: dividing evens that out.
    return (soften(band) / Math.sqrt(4 * tuning)) * Math.min(1, (1 - progress) / (1 - crest)) ** 2
  })
}

/** The instant of a knock or a crack. */
export function snap(frequency: number, seconds: number): Signal {
  return air(frequency, frequency / 2, seconds, 0)
}
