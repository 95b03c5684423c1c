import { readFile, readFileSync, statSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { promisify } from 'node:util'
import { errorCode, messageOf, UserError } from '../../../errors.ts'
import { clamp } from '../../../geometry.ts'
import { loopTagsOf, samplerLoopOf, withLoop } from './loop.ts'
import { soundParts } from './riff.ts'
import type { Clip } from './voice.ts'

const soundLimits = { megabytes: 64, minutes: 5, lowestRate: 4000, highestRate: 192_000 }

interface Samples {
  channelData: Float32Array[]
  sampleRate: number
}

interface Decoder {
  decode(bytes: Uint8Array): Samples
  flush?(): Samples
  free(): void
}

interface Format {
  /** Matches the first bytes of a file, read as Latin-1. */
  signature: RegExp
  /** About a millisecond of decoding. */
  sliceBytes: number
  load(): Promise<{ decoder(): Decoder | Promise<Decoder> }>
}

const formats = {
  wav: { signature: /^RIFF.{4}WAVE/s, sliceBytes: 131_072, load: () => import('@audio/decode-wav') },
  vorbis: { signature: /^OggS.{25}vorbis/s, sliceBytes: 2048, load: () => import('@audio/decode-vorbis') },
  opus: { signature: /^OggS.{24}OpusHead/s, sliceBytes: 2048, load: () => import('@audio/decode-opus') },
  flac: { signature: /^(fLaC|OggS.{25}FLAC)/s, sliceBytes: 16_384, load: () => import('@audio/decode-flac') },
  mp3: {
    signature: /^(ID3|\0*\xff[\xe2-\xe7\xf2-\xf7\xfa-\xff])/,
    sliceBytes: 4096,
    load: () => import('@audio/decode-mp3'),
  },
} satisfies Record<string, Format>

type FormatName = keyof typeof formats

/** Room for tags and cover art. A file with no sound by then is not searched to its end. */
const longestPreamble = 8 * 2 ** 20
const turnMilliseconds = 4
const saveAgain = 'Save it again, as Ogg Vorbis or as 16-bit WAV'

/** Reads a file of any of these formats, whatever its name, in slices short enough to fit between frames. */
export async function decodeSound(path: string, signal?: AbortSignal): Promise<Clip & { format: FormatName }> {
  try {
    const { size } = statSync(path)
    if (size > soundLimits.megabytes * 2 ** 20) {
      throw new UserError(`it is larger than ${soundLimits.megabytes} MB. Save it as Ogg Vorbis or shorten it`)
    }
    // Each step of a background read waits for a frame to end, which would make a first effect late.
    const file = size < 2 ** 20 ? readFileSync(path) : await promisify(readFile)(path)
    const bytes = withoutId3(file)
    const head = bytes.toString('latin1', 0, 2048)
    const format = (Object.keys(formats) as FormatName[]).find((name) => formats[name].signature.test(head))
    if (!format) throw new UserError('it is not WAV, Ogg Vorbis, Opus, FLAC or MP3. Save it as one of these')
    const breathe = pacer(signal)
    const parts = format === 'wav' ? soundParts(bytes) : [bytes]
    const marks = format === 'wav' ? samplerLoopOf(bytes) : loopTagsOf(bytes.subarray(0, longestPreamble))
    return { ...withLoop(await collect(slicesOf(parts, formats[format], breathe), breathe), marks), format }
  } catch (error) {
    const known = error instanceof UserError || errorCode(error)
    const cause = known ? messageOf(error) : `it is damaged or of an unusual kind (${messageOf(error)}). ${saveAgain}`
    throw new UserError(`${path}: cannot play this sound: ${cause}.`)
  }
}

/** Some taggers put MP3's kind of tag before a FLAC stream, which would then be played as noise. */
function withoutId3(file: Buffer): Buffer {
  const rest = file.subarray(10 + file.subarray(6, 10).reduce((size, byte) => 128 * size + byte, 0))
  return file.toString('latin1', 0, 3) === 'ID3' && rest.toString('latin1', 0, 4) === 'fLaC' ? rest : file
}

type Breathe = () => Promise<void>

/** Gives a function that lets frames and timers run whenever the work has used up its turn. */
function pacer(signal?: AbortSignal): Breathe {
  let turnEnds = performance.now() + turnMilliseconds
  return async () => {
    if (performance.now() < turnEnds) return
    await setImmediate(undefined, { signal })
    turnEnds = performance.now() + turnMilliseconds
  }
}

async function* slicesOf(parts: Buffer[], format: Format, breathe: Breathe): AsyncGenerator<Samples> {
  const decoder = await (await format.load()).decoder()
  try {
    let heard = false
    for (const bytes of parts) {
      for (let offset = 0; offset < bytes.length && (heard || offset < longestPreamble); offset += format.sliceBytes) {
        await breathe()
        // Not a Buffer, whose `slice` does not copy as the decoders expect.
        const slice = decoder.decode(new Uint8Array(bytes.subarray(offset, offset + format.sliceBytes)))
        heard ||= slice.channelData[0]?.length > 0
        yield slice
      }
    }
    if (decoder.flush) yield decoder.flush()
  } finally {
    decoder.free()
  }
}

async function collect(slices: AsyncIterable<Samples>, breathe: Breathe): Promise<Clip> {
  const parts: Int16Array[][] = []
  let frames = 0
  let rate = 0
  for await (const { channelData, sampleRate } of slices) {
    if (!channelData[0]?.length) continue
    frames += channelData[0].length
    rate = sampleRate
    checkLimits(channelData.length, rate, frames)
    parts.push(channelData.map(toWholeSamples))
  }
  if (frames === 0) throw new UserError(`it holds no sound, or is cut off or damaged. ${saveAgain}`)

  const channels = parts[0].map(() => new Int16Array(frames))
  let offset = 0
  for (const part of parts) {
    channels.forEach((channel, side) => channel.set(part[side] ?? part[0], offset))
    offset += part[0].length
    await breathe()
  }
  return { channels, sampleRate: rate }
}

function checkLimits(channels: number, rate: number, frames: number): void {
  const { lowestRate, highestRate, minutes } = soundLimits
  if (channels > 2) throw new UserError(`it has ${channels} channels. Save it as mono or stereo`)
  if (rate < lowestRate || rate > highestRate) {
    throw new UserError(`its sample rate is ${rate} Hz. Save it at ${lowestRate} to ${highestRate} Hz`)
  }
  if (frames > minutes * 60 * rate) throw new UserError(`it is longer than ${minutes} minutes. Shorten it`)
}

/** Sixteen bits sound the same and take half the memory. */
function toWholeSamples(samples: Float32Array): Int16Array {
  const whole = new Int16Array(samples.length)
  for (let index = 0; index < samples.length; index++) whole[index] = Math.round(clamp(samples[index], -1, 1) * 0x7fff)
  return whole
}
