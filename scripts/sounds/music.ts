import { air, bass, pad, slide, snap } from './instruments.ts'
import { masterLoop } from './master.ts'
import { chords, type Score, type Section } from './score.ts'
import { randomNumbers, type Signal } from './signal.ts'
import { at, type Part, type Stereo } from './track.ts'

const LEVEL = -29
const FIFTHS: Record<string, string> = { D: 'A2', E: 'B2', F: 'C#3', G: 'D3', A: 'E2', B: 'F#2' }
const DRUMS: Record<string, [Signal, gain: number, pan: number]> = {
  o: [slide('D3', 'D2', 0.22), 0.36, 0],
  t: [snap(2200, 0.05), 0.16, -0.35],
  x: [air(4600, 4000, 0.09, 0.15), 0.06, 0.4],
}

type Random = () => number

/** Plays a score, as a loop with no seam. */
export function renderMusic(score: Score): Stereo {
  const random = randomNumbers(3)
  const bars = score.sections.flatMap((section) =>
    section.bars.map((_, index) => playBar(score, section, index, random)),
  )
  const bar = barSeconds(score)
  const parts = bars.flatMap((notes, index) => notes.map((part) => ({ ...part, time: part.time + index * bar })))
  // The room is as large as the chords are slow to die.
  const room = { seconds: score.picker.ring + 0.8, wet: 0.32 }
  return masterLoop({ level: LEVEL, room, parts }, bars.length * bar)
}

function barSeconds({ sections, beatsPerMinute }: Score): number {
  return (sections[0].picking[0].split(' ').length * 30) / beatsPerMinute
}

function playBar(score: Score, section: Section, index: number, random: Random): Part[] {
  const { bars, picking, strength, pulse, bassline, drums = '.', lead } = section
  const { swing, picker } = score
  const [beat, bar] = [60 / score.beatsPerMinute, barSeconds(score)]
  const [chord, melody] = bars[index]
  const [root, ...voices] = chords[chord].split(' ')

  /** Plays each mark of a bar, a little uneven in time and touch, as a hand would. `seconds` is until the next mark. */
  const halfBeats = (marks: string, play: (mark: string, seconds: number) => Part[]): Part[] =>
    marks.split(' ').flatMap((mark, step, all) => {
      if (mark === '.') return []
      const offBeat = step % 2
      const time = (step * beat) / 2 + offBeat * swing + 0.01 + 0.007 * random()
      const touch = 1 - 0.2 * offBeat + 0.1 * random()
      const steps = 1 + [...all.slice(step + 1), 'end'].findIndex((next) => next !== '.')
      return play(mark, (steps * beat) / 2).map((part) => ({
        ...part,
        time: time + part.time,
        gain: touch * part.gain,
      }))
    })

  const parts = [
    ...(bassline
      ? halfBeats(bassline, (mark, seconds) => [at(0, bass(mark === '5' ? FIFTHS[chord[0]] : root, seconds), 0.42)])
      : [at(0, bass(root, bar * 1.1), 0.42)]),
    ...voices.flatMap((note) =>
      [-1, 1].map((side) => at(-0.8 * beat, pad(note, bar + 2 * beat, side * (4 + random())), score.pad, side * 0.8)),
    ),
    ...halfBeats(picking[index % 2], (mark) =>
      [...mark]
        .map(Number)
        .map((voice, order) =>
          at(order * 0.012, picker.play(voices[voice], picker.ring), 0.24 / Math.sqrt(mark.length), voice * 0.2 - 0.4),
        ),
    ),
    ...halfBeats(melody, (note, seconds) => {
      const signal = lead.play(note, lead.ring ?? seconds + 0.04)
      return [at(0, signal, 0.4, 0.15), at(1.5 * beat, signal, lead.ring ? 0.06 : 0, -0.6)]
    }),
    ...halfBeats(drums, (mark) => [at(0, ...DRUMS[mark])]),
  ]
  if (pulse) {
    parts.push(
      at(2.5 * beat + swing, bass(root, 1.6 * beat), 0.2),
      ...halfBeats('. x . x . x x x', () => [
        at(0, air(4600 + Math.round(300 * random()), 4000, 0.09, 0.15), 0.05, 0.4),
      ]),
    )
  }
  return parts.map((part) => ({ ...part, gain: part.gain * strength }))
}
