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
}

export interface Section {
  /** The voices of the chord that the harp plays on the eight half-beats, in odd bars and in even ones. */
  picking: [string, string]
  /** From 0 to 1. */
  strength: number
  /** Adds a shaker and a second bass note. */
  pulse: boolean
  lead: 'celesta' | 'glass' | 'marimba'
  /** Each bar's chord, and its melody in half-beats. A dot lets the last note ring. */
  bars: [chord: keyof typeof chords, melody: string][]
}

const opening: Section = {
  picking: ['0 . 1 . 3 . 2 .', '0 . 2 . 3 . . .'],
  strength: 0.75,
  pulse: false,
  lead: 'glass',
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
  pulse: false,
  lead: 'celesta',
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
  lead: 'marimba',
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
  lead: 'celesta',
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
  pulse: false,
  lead: 'glass',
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

export const sections = [opening, theme, bridge, reprise, close]
export const beatsPerMinute = 80
