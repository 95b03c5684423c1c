import flacEncoder from '@audio/encode-flac'
import opusEncoder from '@audio/encode-opus'
import { readdirSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createMp3Encoder, createOggEncoder } from 'wasm-media-encoders'
import { decodeSound } from '../../engine/hosts/node/audio/decode.ts'
import { effects } from '../../scripts/sounds/effects.ts'
import { songs } from '../../scripts/sounds/sample/songs.ts'
import { highPass } from '../../scripts/sounds/signal.ts'
import {
  chunk,
  CODINGS,
  encoded,
  folderWith,
  largestStep,
  peakOf,
  riff,
  sampler,
  strengthOf,
  tone,
  wav,
  wavChunks,
  words,
} from './signals.ts'

const rate = 44_100
const stereo = [tone(440, 2, rate), tone(660, 2, rate)]
const decode = (bytes) => decodeSound(join(folderWith({ 'pop.wav': bytes }), 'pop.wav'))
const toUnit = (samples) => Float32Array.from(samples, (value) => value / 0x8000)

async function encode(create, channels) {
  const encoder = await create()
  encoder.configure({ sampleRate: rate, channels: channels.length })
  return Buffer.concat([Buffer.from(encoder.encode(channels)), encoder.finalize()])
}

const ogg = await encode(createOggEncoder, stereo)
const mp3 = await encode(createMp3Encoder, stereo)
const flac = await encoded(flacEncoder, stereo, { sampleRate: rate })
const [format, data] = wavChunks(rate, stereo)
const oddList = Buffer.from('INFOISFT\x05\0\0\0tool\0', 'latin1')
// A tag of 128 kB, filled with what looks like the start of sound.
const coverArt = Buffer.concat([
  Buffer.from('ID3\x03\0\0\0\x08\0\0', 'latin1'),
  Buffer.alloc(2 ** 17, 'fffb9000', 'hex'),
])

test.each([
  ...Object.entries(CODINGS).flatMap(([name, coding]) => [
    [`${name} WAV`, riff(...wavChunks(rate, stereo, coding))],
    [`extensible ${name} WAV`, riff(chunk('JUNK', Buffer.alloc(2)), ...wavChunks(rate, stereo, coding, true))],
  ]),
  ['WAV with an odd chunk', riff(format, chunk('LIST', oddList), data)],
  ['WAV with an odd chunk that lacks its zero', riff(format, chunk('LIST', oddList, 0), data)],
  ['WAV with a chunk after its sound', riff(format, data, chunk('id3 ', coverArt))],
  ['WAV that was never closed', riff(format, Buffer.from(data).fill(0, 4, 8))],
  ['FLAC', flac],
  ['24-bit FLAC', await encoded(flacEncoder, stereo, { sampleRate: rate, bitDepth: 24 })],
  ["FLAC behind an MP3's tag", Buffer.concat([coverArt, flac])],
  ['Ogg', ogg],
  ['MP3', mp3],
  ['MP3 with cover art', Buffer.concat([coverArt, mp3])],
])('%s is known by its content', async (_, bytes) => {
  const { channels, sampleRate } = await decode(bytes)
  const [left, right] = channels.map((side) => toUnit(side.subarray(rate / 2, 1.5 * rate)))
  expect(sampleRate).toBe(rate)
  expect(channels[0].length / rate).toBeCloseTo(2, 1)
  expect([strengthOf(left, 440, rate), strengthOf(right, 660, rate)]).toEqual(Array(2).fill(expect.closeTo(0.25, 1)))
  expect(largestStep(left)).toBeLessThan(0.02)
})

test('Opus plays at 48,000 Hz', async () => {
  const bytes = await encoded(opusEncoder, [tone(440, 1), tone(660, 1)], { sampleRate: 48_000 })
  const { channels, sampleRate } = await decode(bytes)
  expect(sampleRate).toBe(48_000)
  expect(channels[0].length).toBeGreaterThan(0.9 * 48_000)
  expect([strengthOf(toUnit(channels[0]), 440), strengthOf(toUnit(channels[1]), 660)]).toEqual(
    Array(2).fill(expect.closeTo(0.25, 1)),
  )
})

test.each([
  ['A-law', 6, [0xd5, 0xaa, 0x2a], [8, 32_256, -32_256]],
  ['mu-law', 7, [0xff, 0x80, 0x00], [0, 32_124, -32_124]],
])('%s has the levels of G.711', async (_, tag, codes, levels) => {
  const write = (file, code, at) => file.writeUInt8(code, at)
  const { channels } = await decode(riff(...wavChunks(8000, [codes], { tag, bytes: 1, write })))
  expect([...channels[0]]).toEqual(levels.map((level) => expect.closeTo(level, -0.5)))
})

/** Puts a block of Vorbis comments after the stream's first block. */
function tagged(...tags) {
  const comments = tags.flatMap((tag) => [words(tag.length), Buffer.from(tag)])
  const body = Buffer.concat([words(0, tags.length), ...comments])
  return Buffer.concat([flac.subarray(0, 42), Buffer.of(4, 0, 0, body.length), body, flac.subarray(42)])
}

test.each([
  ["a sampler's chunk", riff(format, data, sampler(100, 899)), 100, 900],
  // The next tag's length is 49, which is the character 1.
  ['a start', tagged('LOOPSTART=1234', 'TITLE='.padEnd(49, 'x')), 1234, 2 * rate],
  ['a start and a length', tagged('LoopLength=500', 'LoopStart=100'), 100, 600],
  ['times', tagged('LOOP_START=0.5', 'LOOP_END=0:01.5'), rate / 2, 1.5 * rate],
  ['an end past the last sample', tagged('LOOPSTART=1', 'LOOPEND=999999'), 1, 2 * rate],
])('a loop is read from %s', async (_, bytes, start, end) => {
  expect((await decode(bytes)).loop).toEqual({ start, end })
})

test.each([
  ['LOOPSTART=999999', 'starts at sample 999999, but ends at 88200'],
  ['LOOPSTART=bar 5', 'neither a count of samples'],
])('the tag %s leaves the sound whole, and says why', async (tag, cause) => {
  const { loop, doubt } = await decode(tagged(tag))
  expect([loop, doubt]).toEqual([undefined, expect.stringContaining(cause)])
})

test('a mono Ogg keeps its exact length, so that it loops', async () => {
  const { channels } = await decode(await encode(createOggEncoder, [stereo[0]]))
  expect(channels.map(({ length }) => length)).toEqual([2 * rate])
})

test.each([
  ['an empty file', '', 'not WAV, Ogg Vorbis, Opus, FLAC or MP3'],
  ['AAC', '\0\0\0\x1cftypM4A ', 'Save it as one of these'],
  ['a cut-off Opus', 'OggS'.padEnd(28, '\0') + 'OpusHead', 'cut off'],
  ['a cut-off FLAC', flac.subarray(0, 60), 'cut off'],
  ['a cut-off WAV', wav(rate, ...stereo).subarray(0, 30), 'cut off'],
  ['a cut-off Ogg', ogg.subarray(0, 200), 'cut off'],
  ['a tag with no sound', coverArt, 'no sound'],
  ['an unknown WAV coding', wav(rate, ...stereo).fill(0x55, 20, 21), 'unusual kind'],
  ['surround sound', wav(rate, ...stereo, ...stereo), '4 channels'],
  ['an absurd rate', wav(5, stereo[0]), '5 Hz'],
  ['a long piece', wav(4000, tone(0, 301, 4000)), 'longer than 5 minutes'],
])('%s is refused with the file and the cause', async (_, bytes, cause) => {
  await expect(decode(bytes)).rejects.toThrow(new RegExp(`pop\\.wav: .*${cause}`))
})

test('a huge file is refused unread', async () => {
  const path = join(folderWith({ huge: '' }), 'huge')
  truncateSync(path, 65 * 2 ** 20)
  await expect(decodeSound(path)).rejects.toThrow('larger than 64 MB')
})

test('every recipe has its file, which is audible, has headroom and ends in silence', async () => {
  const files = Object.keys(effects).map((name) => `${name}.ogg`)
  expect(readdirSync('sounds').sort()).toEqual([...files, 'music.ogg'].sort())
  for (const file of files) {
    const left = toUnit((await decodeSound(join('sounds', file))).channels[0])
    expect(peakOf(left), file).toBeGreaterThan(0.08)
    expect(peakOf(left), file).toBeLessThan(0.7)
    expect(peakOf(left.slice(-20)), file).toBeLessThan(0.001)
  }
})

test('the music lets other work run while it decodes, and its end meets its beginning', async () => {
  let turns = 0
  const timer = setInterval(() => turns++)
  const { channels, sampleRate } = await decodeSound('sounds/music.ogg').finally(() => clearInterval(timer))
  expect(turns).toBeGreaterThan(5)
  expect(channels[0].length / sampleRate).toBe(120)
  for (const side of channels) {
    expect(Math.abs(side[0] - side.at(-1))).toBeLessThanOrEqual(largestStep(side.slice(-1000)))
  }
})

test("each of the sample's tunes is as loud as the built-in music, and has no click where it repeats", async () => {
  const levelOf = (side) =>
    10 *
    Math.log10(
      toUnit(side)
        .map(highPass(150))
        .reduce((sum, value) => sum + value ** 2, 0) / side.length,
    )
  const usual = levelOf((await decodeSound('sounds/music.ogg')).channels[0])
  expect(readdirSync('sample/sounds').sort()).toEqual(
    Object.keys(songs)
      .map((name) => `${name}.ogg`)
      .sort(),
  )
  for (const name of Object.keys(songs)) {
    const [left] = (await decodeSound(`sample/sounds/${name}.ogg`)).channels
    expect(Math.abs(levelOf(left) - usual), name).toBeLessThan(1)
    expect(Math.abs(left[0] - left.at(-1)) / 2 ** 15, name).toBeLessThan(0.01)
  }
})
