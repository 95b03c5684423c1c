import { celesta, glass, harp, marimba, type Instrument } from './instruments.ts'

/** A bass note, then four voices from low to high, spaced so that each moves little from chord to chord. */
export const chords = {
  D: 'D2 F#3 A3 C#4 E4',
  'D/F#': 'F#2 F#3 A3 D4 E4',
  Em: 'E2 G3 B3 D4 F#4',
  'F#m': 'F#2 E3 A3 C#4 F#4',
  G: 'G2 G3 B3 D4 F#4',
  A: 'A2 E3 A3 C#4 E4',
  Asus: 'A2 G3 A3 D4 E4',
  Bm: 'B2 F#3 A3 D4 F#4',
  D6: 'D2 F#3 A3 B3 D4',
  G6: 'G2 G3 B3 D4 E4',
  A7: 'A2 G3 A3 C#4 E4',
}

/** An instrument, and for how many seconds its notes ring. One with no `ring` holds each note until the next. */
export interface Player {
  play: Instrument
  ring?: number
}

export interface Score {
  beatsPerMinute: number
  /** Off-beats come this many seconds late, for an easy lilt. */
  swing: number
  /** Picks out the chords. */
  picker: Required<Player>
  /** How loud the held chords are. */
  pad: number
  sections: Section[]
}

export interface Section {
  /** The voices of the chord that are picked on each half-beat, in odd bars and in even ones. `13` is two at once. */
  picking: [string, string]
  /** From 0 to 1. */
  strength: number
  /** Adds a shaker and a second bass note. */
  pulse?: boolean
  /** In place of one long note: `1` is the chord's bass note and `5` the fifth of the chord. */
  bassline?: string
  /** `o` is a drum, `t` a wood block and `x` a shaker. */
  drums?: string
  lead: Player
  /** Each bar's chord, and its melody in half-beats. A dot lets the last note ring. */
  bars: [chord: keyof typeof chords, melody: string][]
}

const opening: Section = {
  picking: ['0 . 1 . 3 . 2 .', '0 . 2 . 3 . . .'],
  strength: 0.75,
  lead: { play: glass, ring: 2.6 },
  bars: [
    ['D', '. . . . . . . .'],
    ['G', '. . . . A5 . F#5 .'],
    ['D', 'E5 . . . . . . .'],
    ['G', '. . . . B5 . A5 .'],
    ['Bm', 'F#5 . . . . . . .'],
    ['G', '. . . . D5 . E5 .'],
    ['Em', 'F#5 . . . . . . .'],
    ['Asus', 'E5 . . . . . . .'],
  ],
}

const theme: Section = {
  picking: ['0 1 2 . 3 . 1 .', '0 1 3 . 2 . 1 2'],
  strength: 0.9,
  lead: { play: celesta, ring: 2.6 },
  bars: [
    ['D', 'F#5 . . A5 E5 . D5 .'],
    ['F#m', 'C#5 . . E5 A4 . . .'],
    ['G', 'B4 . D5 . F#5 . . E5'],
    ['A', 'E5 . . . . . . .'],
    ['Bm', 'F#5 . . A5 B5 . A5 .'],
    ['G', 'F#5 . . D5 B4 . . .'],
    ['Em', 'G5 . F#5 . E5 . B4 .'],
    ['Asus', 'D5 . . . E5 . . .'],
  ],
}

const bridge: Section = {
  picking: ['0 . 2 1 . 3 . 1', '0 . 2 3 . 2 1 .'],
  strength: 0.9,
  pulse: true,
  lead: { play: marimba, ring: 1.5 },
  bars: [
    ['Bm', '. B4 D5 F#5 . E5 D5 .'],
    ['F#m', 'C#5 . A4 . . . . .'],
    ['G', '. B4 D5 G5 . F#5 D5 .'],
    ['D/F#', 'E5 . A4 . . . . .'],
    ['Em', '. G4 B4 E5 . F#5 G5 .'],
    ['F#m', 'A5 . . E5 . . C#5 .'],
    ['G', 'D5 . G5 . B5 . A5 G5'],
    ['A', 'A5 . . . E5 . . .'],
  ],
}

const reprise: Section = {
  picking: ['0 1 2 3 1 2 3 1', '0 2 1 3 2 1 3 .'],
  strength: 1,
  pulse: true,
  lead: { play: celesta, ring: 2.6 },
  bars: [
    ['D', 'F#5 . . A5 E5 F#5 D5 .'],
    ['F#m', 'C#5 . . E5 A5 . . .'],
    ['G', 'B5 . A5 . F#5 . D5 F#5'],
    ['A', 'E5 . . . . . A5 C#6'],
    ['Bm', 'D6 . . C#6 B5 . F#5 .'],
    ['G', 'B5 . . A5 F#5 . D5 .'],
    ['Asus', 'E5 . G5 . D5 . E5 .'],
    ['D/F#', 'D5 . . . . . . .'],
  ],
}

/** Thins out, and ends on the chord that leads back to the opening. */
const close: Section = {
  picking: ['3 . 2 . 1 . . .', '. . 1 . 2 . 0 .'],
  strength: 0.7,
  lead: { play: glass, ring: 2.6 },
  bars: [
    ['G', '. . . . B5 . D6 .'],
    ['D/F#', 'A5 . . . . . . .'],
    ['Em', '. . . . G5 . B5 .'],
    ['Bm', 'F#5 . . . . . . .'],
    ['G', '. . . . D5 . F#5 .'],
    ['F#m', 'E5 . . . C#5 . . .'],
    ['Em', 'B4 . . . . . . .'],
    ['Asus', '. . . . . . . .'],
  ],
}

export const builtInScore: Score = {
  beatsPerMinute: 80,
  swing: 0.03,
  picker: { play: harp, ring: 2.2 },
  pad: 0.055,
  sections: [opening, theme, bridge, reprise, close],
}
