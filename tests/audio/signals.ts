import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export function tone(frequency, seconds, rate = 48_000, level = 0.25) {
  return new Float32Array(seconds * rate).map((_, frame) => level * Math.sin((2 * Math.PI * frequency * frame) / rate))
}

export function clipOf(sampleRate, ...channels) {
  return { sampleRate, channels: channels.map((samples) => Int16Array.from(samples, (value) => value * 0x7fff)) }
}

export function wav(rate, ...channels) {
  const size = 2 * channels.length * channels[0].length
  const file = Buffer.alloc(44 + size)
  file.write('RIFF....WAVEfmt ....................data', 'latin1')
  const block = 2 * channels.length
  const words = {
    4: 36 + size,
    16: 16,
    20: 1 | (channels.length << 16),
    24: rate,
    28: rate * block,
    32: block | (16 << 16),
    40: size,
  }
  for (const [offset, word] of Object.entries(words)) file.writeUInt32LE(word, Number(offset))
  channels.forEach((samples, side) =>
    samples.forEach((value, frame) => file.writeInt16LE(value * 0x7fff, 44 + frame * block + 2 * side)),
  )
  return file
}

/** Writes files into a folder that lasts for one test. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'm3engine-audio-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes)
  return folder
}

export const sidesOf = (samples) => [0, 1].map((side) => samples.filter((_, index) => index % 2 === side))
export const peakOf = (samples) => samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0)

/** The largest step between neighbours: a click or a gap in a low tone shows up here. */
export const largestStep = (samples) => peakOf(samples.slice(1).map((value, index) => value - samples[index]))

/** The amplitude of one frequency. */
export function strengthOf(samples, frequency, rate = 48_000) {
  const along = (wave) =>
    samples.reduce((sum, value, frame) => sum + value * wave((2 * Math.PI * frequency * frame) / rate), 0)
  return (2 * Math.hypot(along(Math.sin), along(Math.cos))) / samples.length
}
