import { sampleRate, type Signal } from './signal.ts'

export type Stereo = [left: Signal, right: Signal]

/** A signal placed in time and between the speakers. */
export interface Part {
  time: number
  signal: Signal
  gain: number
  pan: number
}

export function at(time: number, signal: Signal, gain = 1, pan = 0): Part {
  return { time, signal, gain, pan }
}

export function lengthOf(parts: Part[]): number {
  return Math.max(...parts.map(({ time, signal }) => time + signal.length / sampleRate))
}

/** Mixes parts into `seconds` of sound. What hangs over either end comes round at the other, which closes a loop. */
export function mixDown(parts: Part[], seconds: number): Stereo {
  const frames = Math.ceil(seconds * sampleRate)
  const [left, right] = [new Float32Array(frames), new Float32Array(frames)]
  for (const { time, signal, gain, pan } of parts) {
    const start = Math.round(time * sampleRate) + frames
    const [leftGain, rightGain] = [gain * Math.sqrt(1 - pan), gain * Math.sqrt(1 + pan)]
    signal.forEach((value, index) => {
      left[(start + index) % frames] += value * leftGain
      right[(start + index) % frames] += value * rightGain
    })
  }
  return [left, right]
}
