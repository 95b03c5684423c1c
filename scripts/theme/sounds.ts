/** Bubbles and a slow marimba tune, in D major so that they agree with the built-in sounds that the theme keeps. */
import { air, bass, marimba, pad, slide } from '../sounds/instruments.ts'
import { masterEffect, masterLoop } from '../sounds/master.ts'
import { at, type Part, type Stereo } from '../sounds/track.ts'

const BEAT = 0.36
/** Each bar has six beats: its bass note, the two notes held above it, and the tune. */
const BARS = [
  'D2 A3 F#4 | A4 . D5 F#5 . E5',
  'G2 B3 D4 | D5 . B4 . . G4',
  'D2 A3 F#4 | A4 . D5 F#5 . A5',
  'A2 C#4 E4 | E5 . . . C#5 .',
  'B2 D4 F#4 | D5 . F#5 B5 . A5',
  'G2 B3 D4 | G5 . F#5 D5 . B4',
  'A2 C#4 E4 | C#5 . E5 G5 . C#5',
  'D2 A3 F#4 | D5 . . . . .',
]

function tune(): Stereo {
  const parts = BARS.flatMap((bar, index) => {
    const [[root, ...held], melody] = bar.split(' | ').map((half) => half.split(' '))
    const start = index * 6 * BEAT
    return [
      at(start, bass(root, 5 * BEAT), 0.4),
      at(start + 4.5 * BEAT, slide('A5', 'D6', 0.07), 0.05, index % 2 ? 0.7 : -0.7),
      ...held.map((note, side) => at(start, pad(note, 8 * BEAT), 0.08, side - 0.5)),
      ...melody.flatMap((note, beat) => (note === '.' ? [] : [at(start + beat * BEAT, marimba(note, 1.3), 0.4)])),
    ]
  })
  return masterLoop({ level: -29, room: { seconds: 3.5, wet: 0.4 }, parts }, BARS.length * 6 * BEAT)
}

/** Each bubble is written as the note that it starts on and the one that it slides to. */
function bubbles(level: number, gap: number, slides: string, ...more: Part[]): Stereo {
  const parts = slides.split(' ').map((pair, index) => {
    const [from, to] = pair.split('>')
    return at(index * gap, slide(from, to, 0.06 + gap), 1, index % 2 ? 0.2 : -0.2)
  })
  return masterEffect({ level, room: { seconds: 0.5, wet: 0.18 }, parts: [...parts, ...more] })
}

export const sounds: Record<string, () => Stereo> = {
  music: tune,
  click: () => bubbles(-25, 0.02, 'A4>A5'),
  select: () => bubbles(-25, 0.03, 'D5>D6'),
  swap: () => bubbles(-25, 0.05, 'D4>A4 A4>D5', at(0, air(400, 1200, 0.18), 0.6)),
  refuse: () => bubbles(-25, 0.1, 'A4>D4 F#4>B3'),
  match: () => bubbles(-20, 0.045, 'D5>A5 F#5>D6 A5>F#6'),
  pop: () => bubbles(-20, 0.04, 'A4>A5 D5>D6'),
  win: () => bubbles(-17, 0.11, 'A4>D5 D5>F#5 F#5>A5 A5>D6 D6>F#6 F#6>A6', at(0.66, marimba('D6', 1.4))),
  lose: () => bubbles(-20, 0.24, 'A5>F#5 F#5>D5 D5>B4 B4>B3'),
}
