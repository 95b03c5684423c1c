import { createOggEncoder } from 'wasm-media-encoders'
import { sampleRate } from './signal.ts'
import type { Stereo } from './track.ts'

export async function toOgg(sound: Stereo, vbrQuality: number): Promise<Buffer> {
  const encoder = await createOggEncoder()
  // The serial number would otherwise be random, and every run would change every file.
  encoder.configure({ sampleRate, channels: 2, vbrQuality, oggSerialNo: 1 })
  const pages: Buffer[] = []
  for (let start = 0; start < sound[0].length; start += sampleRate) {
    // The encoder reuses its buffer, so each page is copied.
    pages.push(Buffer.from(encoder.encode(sound.map((side) => side.subarray(start, start + sampleRate)))))
  }
  return Buffer.concat([...pages, encoder.finalize()])
}
