import { reverberate, type Room } from './reverb.ts'
import { decibels, ease, highPass, sampleRate, type Signal } from './signal.ts'
import { lengthOf, mixDown, type Part, type Stereo } from './track.ts'

export interface Effect {
  /** The level of its loudest tenth of a second, in decibels below full scale. */
  level: number
  room: Room
  parts: Part[]
}

/** Under the mixer's limiter, with room for what the encoder adds. */
const highestPeak = decibels(-4)
const inaudible = decibels(-60)
const loudnessFrames = sampleRate / 10
const fadeFrames = sampleRate / 50

export function masterEffect({ level, room, parts }: Effect): Stereo {
  const dry = mixDown(parts, lengthOf(parts) + room.seconds)
  const sound = setLevel(
    eachSide(reverberate(dry, room, false), (side) => side.map(highPass(30))),
    level,
  )
  const end = Math.max(...sound.map((side) => side.findLastIndex((value) => Math.abs(value) > inaudible))) + fadeFrames
  return eachSide(sound, (side) => side.slice(0, end).map((value, frame) => value * ease((end - frame) / fadeFrames)))
}

/** Its `level` is that of all of it, since a tune with drums and one without are heard as alike by their average. */
export function masterLoop({ level, room, parts }: Effect, seconds: number): Stereo {
  const sound = reverberate(mixDown(parts, seconds), room, true)
  return setLevel(sound, level, sound[0].length)
}

function setLevel(sound: Stereo, level: number, frames = loudnessFrames): Stereo {
  const peak = Math.max(...sound.map((side) => side.reduce((most, value) => Math.max(most, Math.abs(value)), 0)))
  const gain = Math.min(decibels(level) / Math.max(...sound.map((side) => loudness(side, frames))), highestPeak / peak)
  return eachSide(sound, (side) => side.map((value) => value * gain))
}

/** The greatest RMS over so many frames, counting bass for less, as the ear does. */
function loudness(side: Signal, frames: number): number {
  const power = side.map(highPass(150)).map((value) => value ** 2)
  let sum = 0
  let most = 0
  power.forEach((value, frame) => {
    sum += value - (frame >= frames ? power[frame - frames] : 0)
    most = Math.max(most, sum)
  })
  return Math.sqrt(most / frames)
}

function eachSide([left, right]: Stereo, change: (side: Signal) => Signal): Stereo {
  return [change(left), change(right)]
}
