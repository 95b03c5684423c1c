// The tunes of the five chapters of the story.
import { calliope, celesta, clarinet, flute, glass, guitar, harp, kalimba } from '../instruments.ts'
import type { Song } from './song.ts'

/** A morning walk. */
export const firstLight: Song = {
  beatsPerMinute: 96,
  swing: 0.02,
  picker: { play: harp, ring: 1.8 },
  pad: 0.04,
  picking: ['0 1 2 3 2 1 2 1', '0 2 1 3 . 2 1 .'],
  bassline: '1 . . . 5 . . .',
  drums: '. . x . . . x x',
  leads: [{ play: celesta, ring: 2 }, { play: flute }],
  verse: `
    D6    A4  .   D5  E5  F#5 .   .   A5
    G     B5  .   A5  .   F#5 .   D5  .
    Em    E5  .   .   F#5 G5  .   F#5 E5
    A     E5  .   .   .   .   .   A4  .
    D6    D5  .   F#5 G5  A5  .   .   D6
    G6    B5  .   A5  .   G5  .   B4  .
    Asus  D5  .   E5  .   G5  .   E5  .
    D6    D5  .   .   .   .   .   .   .`,
  middle: `
    Bm    F#5 .   B5  .   A5  .   F#5 .
    F#m   E5  .   .   C#5 A4  .   .   .
    G6    D5  .   G5  .   B5  .   A5  G5
    D/F#  F#5 .   .   .   D5  .   .   .
    Em    E5  .   G5  .   B5  .   .   A5
    Bm    F#5 .   D5  .   B4  .   D5  .
    G6    G5  .   F#5 .   E5  .   D5  .
    A     E5  .   .   .   .   .   .   .`,
}

/** A waltz for a merry-go-round. */
export const fireworkFair: Song = {
  beatsPerMinute: 132,
  swing: 0,
  picker: { play: guitar, ring: 0.6 },
  pad: 0.012,
  picking: ['. . 123 . 123 .', '. . 013 . 013 .'],
  bassline: '1 . . . . .',
  drums: 'o . x . x .',
  leads: [{ play: calliope }, { play: glass, ring: 1.3 }],
  verse: `
    D6    A4  .   D5  .   F#5 .
    D6    A5  .   .   G5  F#5 .
    G6    G5  .   B4  .   D5  .
    G6    G5  .   .   F#5 E5  .
    A7    E5  .   A4  .   C#5 .
    A7    E5  .   F#5 .   G5  .
    D6    F#5 G5  F#5 E5  D5  .
    A7    A4  .   .   .   .   .
    D6    A4  .   D5  .   F#5 .
    D6    A5  .   .   B5  A5  .
    G6    B5  .   G5  .   D5  .
    Em    E5  .   .   F#5 G5  .
    D6    A5  .   F#5 .   D5  .
    A7    G5  .   E5  .   C#5 .
    D6    D5  .   F#5 .   A4  .
    D6    D5  .   .   .   .   .`,
  middle: `
    G6    B4  .   .   C#5 D5  .
    G6    B5  .   .   .   G5  .
    D6    A5  .   .   F#5 D5  .
    Bm    F#5 .   .   .   .   .
    Em    G5  F#5 E5  F#5 G5  .
    Em    B5  .   G5  .   E5  .
    A7    A5  .   G5  .   E5  .
    A7    C#5 .   B4  .   A4  .`,
}

/** A country dance. */
export const brambleOrchard: Song = {
  beatsPerMinute: 104,
  swing: 0.07,
  picker: { play: guitar, ring: 1 },
  pad: 0.018,
  picking: ['0 . 123 . 0 2 123 .', '0 . 123 1 0 . 23 .'],
  bassline: '1 . . . 5 . . .',
  drums: 'o . t x . . t x',
  leads: [{ play: clarinet }, { play: kalimba, ring: 1.1 }],
  verse: `
    G6    G4  B4  D5  .   D5  E5  D5  B4
    D6    A4  .   F#4 .   A4  .   .   .
    Em    G4  B4  E5  .   E5  F#5 G5  E5
    D6    D5  .   .   .   A4  .   .   .
    G6    B4  D5  G5  .   G5  F#5 E5  D5
    Bm    F#5 .   D5  .   B4  .   D5  .
    A7    E5  D5  C#5 B4  A4  .   C#5 .
    D6    D5  .   .   .   .   .   .   .`,
  middle: `
    Em    E5  .   E5  D5  B4  .   G4  .
    Bm    B4  .   D5  .   F#5 .   .   .
    G6    G5  .   G5  F#5 E5  .   D5  .
    D6    A4  .   D5  .   F#5 .   .   .
    Em    G5  .   E5  .   B4  .   E5  .
    Bm    F#5 .   D5  .   B4  .   .   .
    G6    G4  A4  B4  D5  E5  .   D5  B4
    D6    A4  .   .   .   .   .   .   .`,
}

/** A boat song. */
export const windingWaters: Song = {
  beatsPerMinute: 84,
  swing: 0,
  picker: { play: harp, ring: 2.4 },
  pad: 0.045,
  picking: ['0 1 2 3 2 1', '0 2 3 1 3 2'],
  drums: '. . . x . x',
  leads: [{ play: flute }, { play: glass, ring: 2.4 }],
  verse: `
    Bm    F#5 .   .   D5  .   E5
    G     F#5 .   .   B4  .   .
    D     A4  .   D5  F#5 .   A5
    A     E5  .   .   .   .   .
    Bm    F#5 .   .   B5  .   A5
    G     F#5 .   E5  D5  .   B4
    Em    G5  .   F#5 E5  .   D5
    Bm    B4  .   .   .   .   .`,
  middle: `
    G     D5  .   G5  B5  .   .
    A     A5  .   E5  C#5 .   .
    F#m   C#5 .   F#5 A5  .   .
    Bm    F#5 .   D5  B4  .   .
    Em    B4  .   E5  G5  .   B5
    D/F#  A5  .   .   F#5 .   D5
    G     B4  .   D5  E5  .   .
    F#m   C#5 .   .   .   .   .`,
}

/** Slow and wide. */
export const starfallSummit: Song = {
  beatsPerMinute: 76,
  swing: 0,
  picker: { play: celesta, ring: 2.8 },
  pad: 0.075,
  picking: ['0 . 2 3 . 1 3 .', '0 . 3 2 . 3 1 .'],
  drums: 'o . . . . . . .',
  leads: [{ play: glass, ring: 3 }, { play: flute }],
  verse: `
    G     D5  .   .   .   A5  .   .   .
    A     A5  .   B5  .   E5  .   .   .
    Bm    F#5 .   .   .   D6  .   C#6 .
    F#m   A5  .   .   .   .   .   .   .
    G     B5  .   .   .   A5  .   F#5 .
    D/F#  A5  .   .   .   D5  .   E5  F#5
    Em    G5  .   .   F#5 E5  .   D5  .
    Asus  E5  .   .   .   .   .   .   .`,
  middle: `
    Bm    B5  .   .   .   F#5 .   .   .
    G     D6  .   .   .   B5  .   .   .
    D     A5  .   .   F#5 A5  .   E6  .
    A     C#6 .   .   .   .   .   .   .`,
}
