import { highPass, lowPass, sampleRate } from './signal.ts'
import type { Stereo } from './track.ts'

export interface Room {
  /** How long an echo takes to fall by 60 dB. */
  seconds: number
  wet: number
}

/** In samples. Primes, so that the echoes never line up. */
const diffuserLengths = [113, 167, 293, 409]
const delayLengths = [887, 1103, 1277, 1489, 1693, 1951, 2203, 2579]

/** A feedback delay network. For a `loop`, the room already rings with the end when the beginning comes. */
export function reverberate([left, right]: Stereo, { seconds, wet }: Room, loop: boolean): Stereo {
  const out: Stereo = [left.slice(), right.slice()]
  const stages = [highPass(220), ...diffuserLengths.map(allPass)]
  const lines = delayLengths.map((length) => ({
    samples: new Float32Array(length),
    decay: 0.001 ** (length / sampleRate / seconds),
    damp: lowPass(6000),
  }))
  const echoes = new Float32Array(lines.length)
  const runUp = loop ? Math.round(2 * seconds * sampleRate) : 0

  for (let step = 0; step < runUp + left.length; step++) {
    const frame = (step - runUp + left.length) % left.length
    const input = stages.reduce((value, stage) => stage(value), (left[frame] + right[frame]) / 2)
    lines.forEach(({ samples, decay, damp }, line) => (echoes[line] = decay * damp(samples[step % samples.length])))
    const reflection = (2 / lines.length) * echoes.reduce((sum, echo) => sum + echo)
    lines.forEach(({ samples }, line) => {
      samples[step % samples.length] = echoes[line] - reflection + (line % 3 ? input : -input)
      if (step >= runUp) out[line % 2][frame] += (wet * echoes[line]) / 2
    })
  }
  return out
}

/** Smears an attack without colouring it. */
function allPass(length: number): (input: number) => number {
  const samples = new Float32Array(length)
  let index = 0
  return (input) => {
    index = (index + 1) % length
    const delayed = samples[index]
    samples[index] = input + 0.6 * delayed
    return delayed - 0.6 * samples[index]
  }
}
