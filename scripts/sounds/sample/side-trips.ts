// The tunes of the optional chapters.
import { calliope, celesta, clarinet, flute, glass, guitar, kalimba, marimba, musicBox } from '../instruments.ts'
import type { Song } from './song.ts'

/** An easy sway. */
export const classic: Song = {
  beatsPerMinute: 88,
  swing: 0.09,
  picker: { play: celesta, ring: 1.6 },
  pad: 0.035,
  picking: ['013 . . 123 . . 2 .', '. . 123 . . 013 . .'],
  bassline: '1 . . 5 5 . . 1',
  drums: 'x . x t . x t .',
  leads: [
    { play: marimba, ring: 1.3 },
    { play: glass, ring: 2 },
  ],
  verse: `
    D     F#5 .   .   E5  .   A4  .   C#5
    Bm    D5  .   .   .   .   .   B4  D5
    Em    G5  .   .   F#5 .   B4  .   D5
    A7    E5  .   .   .   .   .   .   .
    F#m   A5  .   .   F#5 .   C#5 .   E5
    Bm    F#5 .   .   D5  .   B4  .   .
    Em    G4  B4  D5  F#5 .   E5  .   .
    Asus  D5  .   .   .   .   .   .   .`,
  middle: `
    G     .   B4  D5  F#5 A5  .   F#5 .
    F#m   E5  .   .   C#5 .   .   .   .
    Em    .   G4  B4  D5  F#5 .   D5  .
    A7    C#5 .   .   E5  .   .   .   .`,
}

/** A clockwork march. */
export const toyBox: Song = {
  beatsPerMinute: 116,
  swing: 0,
  picker: { play: musicBox, ring: 0.7 },
  pad: 0.012,
  picking: ['0 3 1 3 0 3 1 3', '0 3 2 3 1 3 2 3'],
  bassline: '1 . 5 . 1 . 5 .',
  drums: 't . x . t . x x',
  leads: [
    { play: musicBox, ring: 1.2 },
    { play: marimba, ring: 0.8 },
  ],
  verse: `
    D6    D5  .   D5  F#5 A5  .   A5  .
    G6    B5  A5  G5  B5  D6  .   .   .
    D6    A5  .   F#5 .   D5  E5  F#5 .
    A7    E5  .   A5  .   A4  .   .   .
    D6    D5  .   D5  F#5 A5  .   D6  .
    G6    B5  C#6 D6  B5  G5  .   .   .
    A7    A5  G5  E5  G5  C#5 .   E5  .
    D6    D5  .   A5  .   D5  .   .   .`,
  middle: `
    Bm    B5  .   F#5 .   B5  .   F#5 .
    F#m   A5  G5  F#5 E5  C#5 .   .   .
    G6    G5  .   D5  .   G5  .   D5  .
    D6    F#5 E5  D5  B4  A4  .   .   .
    Em    E5  F#5 G5  .   E5  F#5 G5  .
    Bm    F#5 A5  B5  .   F#5 A5  B5  .
    G6    D6  .   B5  .   G5  .   E5  .
    A7    A5  .   .   .   A4  .   C#5 .`,
}

/** A lullaby. */
export const nightLights: Song = {
  beatsPerMinute: 72,
  swing: 0,
  picker: { play: kalimba, ring: 2.6 },
  pad: 0.06,
  picking: ['0 . 2 . 3 .', '1 . 3 2 . .'],
  drums: '. . . . x .',
  leads: [
    { play: kalimba, ring: 2.4 },
    { play: celesta, ring: 2.8 },
  ],
  verse: `
    Em    B5  .   .   G5  E5  .
    A     E5  .   C#5 .   A4  .
    Em    B4  E5  G5  .   B5  .
    D     A5  .   .   .   .   .
    G     B5  .   D6  .   B5  .
    D/F#  A5  .   .   F#5 D5  .
    Bm    F#5 .   D5  .   B4  .
    Em    E5  .   .   .   .   .`,
  middle: `
    G     .   .   D5  G5  B5  .
    A     C#6 .   .   .   A5  .
    Bm    .   .   D5  F#5 B5  .
    F#m   A5  .   .   .   F#5 .
    G     G5  .   B5  .   D6  .
    Bm    F#5 .   .   .   .   .`,
}

/** A work song, with picks. */
export const dropPuzzles: Song = {
  beatsPerMinute: 112,
  swing: 0.06,
  picker: { play: marimba, ring: 0.7 },
  pad: 0.016,
  picking: ['. 13 . 2 . 13 . .', '. 13 . 2 . 0 1 2'],
  bassline: '1 . . 1 5 . 1 .',
  drums: 'o . t . o x t x',
  leads: [{ play: marimba, ring: 0.9 }, { play: clarinet }],
  verse: `
    Bm    B4  .   B4  D5  .   B4  F#5 .
    Bm    E5  D5  B4  .   .   .   A4  .
    G6    B4  .   B4  D5  .   E5  G5  .
    F#m   F#5 .   .   E5  C#5 .   .   .
    Bm    B4  .   D5  F#5 .   A5  B5  .
    Em    G5  F#5 E5  .   B4  .   .   .
    F#m   C#5 .   E5  F#5 .   E5  C#5 .
    Bm    B4  .   .   .   .   .   .   .`,
  middle: `
    Em    E5  .   .   G5  .   E5  B4  .
    Bm    D5  .   .   F#5 .   D5  B4  .
    Em    E5  .   .   G5  .   A5  B5  .
    A     A5  .   E5  .   C#5 .   .   .
    G6    D5  E5  G5  .   D5  E5  G5  .
    D6    F#5 .   D5  .   A4  .   .   .
    Em    G4  .   B4  .   E5  .   D5  .
    F#m   C#5 .   .   .   F#4 .   A4  .`,
}

/** A procession, on five notes. */
export const columnTemple: Song = {
  beatsPerMinute: 80,
  swing: 0,
  picker: { play: guitar, ring: 2.2 },
  pad: 0.05,
  picking: ['0 . . 2 3 . . .', '0 . . 3 . 2 1 .'],
  drums: 'o . . o . . t .',
  leads: [{ play: flute }, { play: guitar, ring: 2 }],
  verse: `
    Em    E5  .   .   .   .   D5  B4  .
    Em    A4  B4  .   .   .   .   .   .
    D6    D5  .   .   E5  A5  .   .   .
    Em    G5  E5  .   .   .   .   .   .
    G6    B5  .   .   A5  G5  .   E5  .
    D6    D5  .   .   E5  A4  .   .   .
    Bm    B4  .   D5  .   A4  .   B4  D5
    Em    E5  .   .   .   .   .   .   .`,
  middle: `
    G6    G5  .   .   .   B5  .   .   .
    Asus  A5  .   G5  E5  D5  .   .   .
    Bm    B4  .   D5  .   A5  .   .   G5
    Bm    D5  .   .   .   B4  .   .   .`,
}

/** A brisk round of the ward. */
export const capsuleClinic: Song = {
  beatsPerMinute: 120,
  swing: 0.08,
  picker: { play: kalimba, ring: 0.6 },
  pad: 0.016,
  picking: ['. . 123 . . 123 . .', '123 . . 013 . . 2 .'],
  bassline: '1 . 5 . 1 . 5 1',
  drums: 'o x t x . x t x',
  leads: [{ play: celesta, ring: 1 }, { play: calliope }],
  verse: `
    D6    F#5 A5  .   F#5 B5  .   A5  .
    Bm    F#5 .   D5  .   .   .   .   .
    Em    E5  G5  .   E5  B5  .   G5  .
    A7    E5  .   C#5 .   .   .   .   .
    F#m   C#5 E5  .   F#5 A5  .   F#5 .
    Bm    B5  .   A5  F#5 .   D5  .   .
    A7    E5  F#5 G5  E5  .   C#5 A4  .
    D6    D5  .   .   .   .   .   .   .`,
  middle: `
    G6    .   B4  D5  E5  G5  .   E5  .
    G6    D5  .   B4  .   .   .   .   .
    D6    .   A4  B4  D5  F#5 .   D5  .
    D6    B4  .   A4  .   .   .   .   .
    Em    .   E5  F#5 G5  B5  .   G5  .
    Bm    F#5 .   D5  .   B4  .   D5  .
    Em    E5  .   G5  .   B5  .   G5  .
    A7    A5  .   .   G5  .   E5  .   .`,
}
