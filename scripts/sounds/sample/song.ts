import { chords, type Player, type Score, type Section } from '../score.ts'

export interface Song extends Omit<Score, 'sections'>, Pick<Section, 'picking' | 'bassline' | 'drums'> {
  /** The second takes over when the verse comes again. */
  leads: [Player, Player]
  /** A line for each bar: its chord, and then its melody in half-beats. */
  verse: string
  middle: string
}

const isChord = (name: string): name is keyof typeof chords => name in chords

function barsOf(text: string, halfBeats: number): Section['bars'] {
  return text
    .trim()
    .split('\n')
    .map((line) => {
      const [chord, ...melody] = line.trim().split(/ +/)
      if (!isChord(chord) || melody.length !== halfBeats) throw new Error(`"${line.trim()}" is not a bar`)
      return [chord, melody.join(' ')]
    })
}

/** The verse with no drums, the middle, and the verse again from the other player. */
export function arrange({ leads, picking, bassline, drums, verse, middle, ...manner }: Song): Score {
  const section = (text: string, lead: Player, strength: number): Section => ({
    bars: barsOf(text, picking[0].split(' ').length),
    ...{ lead, strength, picking, bassline, drums },
  })
  const opening = { ...section(verse, leads[0], 0.9), drums: undefined }
  return { ...manner, sections: [opening, section(middle, leads[0], 0.95), section(verse, leads[1], 1)] }
}
