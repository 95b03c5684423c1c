// What is read of pictures, sounds and fonts before, or beside, the libraries that decode them.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateRawSync, deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { messageOf } from '../../engine/errors.ts'
import { Font } from '../../engine/graphics/font.ts'
import { decodeSound } from '../../engine/hosts/node/audio/decode.ts'
import { loopTagsOf, withLoop } from '../../engine/hosts/node/audio/loop.ts'
import type { Clip } from '../../engine/hosts/node/audio/voice.ts'
import type { Decoded } from '../../engine/hosts/node/pictures/entries.ts'
import { asepriteSheet } from '../../engine/hosts/node/pictures/import/aseprite.ts'
import { decodeOwnPng, exportedPng } from '../../engine/hosts/node/pictures/own-png.ts'
import { encodePng } from '../../engine/hosts/node/pictures/png.ts'
import { chunk, clipOf, CODINGS, riff, sampler, tone, wavChunks, words } from '../audio/signals.ts'
import { cmapOf, mapOf, nunitoWith, tablesOf } from '../graphics/font-bytes.ts'
import { quarters } from '../graphics/paint.ts'
import { asepriteData, decodeFile } from '../resources/decoding.ts'
import { damagedBytes, damagedJson, withSlip } from './damage.ts'
import { messagesOf, refusalOf, type Target } from './target.ts'

const bytesOf = (input: string) => Buffer.from(input, 'latin1')
const hex = (digits: string) => Buffer.from(digits.replaceAll(' ', ''), 'hex')

function assertShowable({ frames, clips }: Decoded): void {
  for (const { width, height, data } of frames) {
    assert.ok([width, height].every((side) => Number.isInteger(side) && side > 0))
    assert.equal(data.length, 4 * width * height)
  }
  assert.ok(clips.idle)
  for (const { steps } of Object.values(clips)) assert.ok(steps.length > 0 && steps.every((step) => frames[step]))
}

function png(chunks: Record<string, Buffer>): Buffer {
  const parts = Object.entries({ ...chunks, IEND: hex('') }).map(([type, body]) =>
    Buffer.concat([words(body.length).reverse(), Buffer.from(type), body, Buffer.alloc(4)]),
  )
  return Buffer.concat([hex('89504e470d0a1a0a'), ...parts])
}

const DIALECTS = [
  png({ CgBI: hex('50002006'), IHDR: hex('00000001 00000001 0806000000'), IDAT: deflateRawSync(hex('00 000080 80')) }),
  png({
    IHDR: hex('00000002 00000001 0403000000'),
    PLTE: hex('ff0000 00ff00'),
    tRNS: hex('80ffff'),
    IDAT: deflateSync(hex('00 01')),
    eXIf: hex('4d4d002a 00000008 0001 0112 0003 00000001 00030000'),
  }),
  Buffer.concat([Buffer.from('BM'), words(62, 0, 54, 40, 2, 1, 0x180001, 0, 8, 0, 0, 0, 0), hex('0000ff 00ff00 0000')]),
  Buffer.concat([Buffer.from('BM'), words(66, 0, 62, 40, 2, 1, 0x80001, 0, 4, 0, 0, 2, 0, 255, 0xff00, 0x100)]),
]

export const pictures: Target = {
  inputs: damagedBytes(...DIALECTS),
  read: (input) =>
    decodeFile(bytesOf(input)).then(
      (decoded) => (assertShowable(decoded), []),
      (error) => {
        // The importer puts the file's name before a plain error's words.
        assert.equal(error.constructor, Error, error)
        return [messageOf(error)]
      },
    ),
}

const STACK = Buffer.from(encodePng(quarters(2, 4)))
const CLIPS = { idle: { steps: [0, 1] }, clearing: { steps: [1], stops: true } }
const withNotes = (notes: string) =>
  Buffer.concat([STACK, bytesOf(notes), words(notes.length), Buffer.from('m3engine picture')]).toString('latin1')

export const exportedPictures: Target = {
  inputs: fc.oneof(
    damagedBytes(exportedPng(STACK, 2, { clips: CLIPS })),
    damagedJson({ count: 2, clips: CLIPS }).map(withNotes),
  ),
  read: (input) => refusalOf(() => assertShowable(decodeOwnPng({ path: 'a.png', bytes: bytesOf(input) }))),
}

const TAGS = [
  { name: 'idle', from: 0, to: 1, direction: 'pingpong' },
  { name: 'clear', from: 1, to: 2, repeat: '2' },
]

export const sheets: Target = {
  inputs: damagedJson(...[TAGS, TAGS.slice(1)].map((tags) => JSON.parse(asepriteData([100, 50, 50], tags)))),
  read: (input) =>
    refusalOf(() => {
      const sheet = asepriteSheet(quarters(12, 4), input, 'gem.png')
      if (sheet) assertShowable(sheet)
    }),
}

function doubtsOf({ channels, loop, doubt }: Clip): string[] {
  assert.ok(!loop || (loop.start >= 0 && loop.start < loop.end && loop.end <= channels[0].length))
  return doubt ? [doubt] : []
}

const BEEP = tone(1000, 0.002, 8000)

export const waves: Target = {
  inputs: damagedBytes(
    riff(chunk('note', Buffer.from('odd')), ...wavChunks(8000, [BEEP]), sampler(2, 9)),
    riff(...wavChunks(8000, [BEEP, BEEP], CODINGS.float, true)),
  ),
  read(input, folder) {
    const path = join(folder, 'a.wav')
    writeFileSync(path, bytesOf(input))
    return decodeSound(path).then(doubtsOf, messagesOf)
  },
}

const comments = (...tags: string[]) => tags.map((tag) => words(tag.length).toString('latin1') + tag).join('')
const MARKS = [comments('LOOPSTART=2', 'LOOPLENGTH=9'), comments('loop_start=0:00.0005', 'LOOP-END=12')]
const MARK_SCRAPS = ['', ...'09:.-e \0\xff', ...['9', '1:', '\xff\0\0\0LOOPEND='].map((scrap) => scrap.repeat(20_000))]

export const loopTags: Target = {
  inputs: fc.oneof(...MARKS.map((marks) => withSlip(marks, MARK_SCRAPS))),
  read: (input) => doubtsOf(withLoop(clipOf(8000, BEEP), loopTagsOf(bytesOf(input)))),
}

const FONT = nunitoWith({ cmap: cmapOf([3, 1, mapOf[4](65, 1)], [1, 0, mapOf[0](65, 1)]) })
/** The list of tables, and the starts of the two that are looked into. */
const FONT_PARTS = [FONT.subarray(0, 300), ...['cmap', 'GPOS'].map((tag) => tablesOf(FONT)[tag].subarray(0, 64))]

/** An input says which part it is, and is laid over that. */
export const fonts: Target = {
  inputs: fc.oneof(...FONT_PARTS.map((part, index) => damagedBytes(part).map((damaged) => index + damaged))),
  read(input) {
    const file = Buffer.from(FONT)
    file.set(bytesOf(input.slice(1)), FONT_PARTS[input[0]].byteOffset - FONT.byteOffset)
    return refusalOf(() => assert.ok(new Font(file, 'a.ttf').capHeight))
  },
}
