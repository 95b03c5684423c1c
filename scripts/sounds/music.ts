import { air, bass, celesta, glass, harp, marimba, pad } from './instruments.ts'
import { masterLoop } from './master.ts'
import { beatsPerMinute, chords, sections, type Section } from './score.ts'
import { randomNumbers } from './signal.ts'
import { at, type Part, type Stereo } from './track.ts'

const beat = 60 / beatsPerMinute
const bar = 4 * beat
/** Off-beats come this many seconds late, for an easy lilt. */
const swing = 0.03
const leads = { celesta, glass, marimba }

type Random = () => number

/** Plays the score, as a loop with no seam. */
export function renderMusic(): Stereo {
  const random = randomNumbers(3)
  const bars = sections.flatMap((section) => section.bars.map((_, index) => playBar(section, index, random)))
  const parts = bars.flatMap((notes, index) => notes.map((part) => ({ ...part, time: part.time + index * bar })))
  return masterLoop({ level: -22, room: { seconds: 3, wet: 0.32 }, parts }, bars.length * bar)
}

function playBar({ bars, picking, strength, pulse, lead }: Section, index: number, random: Random): Part[] {
  const [chord, melody] = bars[index]
  const [root, ...voices] = chords[chord].split(' ')

  const parts = [
    at(0, bass(root, bar * 1.1), 0.42),
    ...voices.flatMap((note) =>
      [-1, 1].map((side) => at(-0.6, pad(note, bar + 1.5, side * (4 + random())), 0.055, side * 0.8)),
    ),
    ...halfBeats(picking[index % 2], random, (voice, time, touch) => [
      at(time, harp(voices[Number(voice)], 2.2), 0.24 * touch, Number(voice) * 0.2 - 0.4),
    ]),
    ...halfBeats(melody, random, (note, time, touch) => {
      const signal = leads[lead](note, lead === 'marimba' ? 1.5 : 2.6)
      return [at(time, signal, 0.4 * touch, 0.15), at(time + 1.5 * beat, signal, 0.06 * touch, -0.6)]
    }),
  ]
  if (pulse) {
    parts.push(
      at(2.5 * beat + swing, bass(root, 1.6 * beat), 0.2),
      ...halfBeats('. x . x . x x x', random, (_, time, touch) => [
        at(time, air(4600 + Math.round(300 * random()), 4000, 0.09, 0.15), 0.05 * touch, 0.4),
      ]),
    )
  }
  return parts.map((part) => ({ ...part, gain: part.gain * strength }))
}

/** Plays each mark of a bar, a little uneven in time and touch, as a hand would. */
function halfBeats(marks: string, random: Random, play: (mark: string, time: number, touch: number) => Part[]): Part[] {
  return marks.split(' ').flatMap((mark, step) => {
    if (mark === '.') return []
    const offBeat = step % 2
    return play(mark, (step * beat) / 2 + offBeat * swing + 0.01 + 0.007 * random(), 1 - 0.2 * offBeat + 0.1 * random())
  })
}
