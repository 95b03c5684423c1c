/** The computer at each strength. Every game carries these, so they are small and flat. */
import { HUES, INK, MINT, ROSE, STEEL, type Tones } from '../palette.ts'
import { box, circle, ellipse, points, rounded } from '../paths.ts'
import type { Sheet } from '../sheet.ts'
import { clipped, fill, mirrored, moved, outlined, piped, stroke, type Drawing } from '../svg.ts'
import type { Mood } from './expression.ts'
import { portraits, type Character } from './portrait.ts'

export const RIVAL_MOODS: Mood[] = ['calm', 'happy', 'sad']

function computer(casing: string, tones: Tones, fittings: Drawing, calm: Drawing): Character {
  const glow = (path: string): Drawing => stroke(path, tones.pale, 4)
  const pictures: Partial<Record<Mood, Drawing>> = {
    happy: [mirrored(glow('M31 54Q37 43 43 54')), fill('M41 61H59C59 73 41 73 41 61Z', tones.pale)],
    sad: [mirrored(glow('M31 54Q38 54 43 48')), glow('M43 68Q50 61 57 68'), fill(ellipse(32, 63, 2.4, 3.6), '#6cbcff')],
  }
  return {
    head: (mood) => [
      fittings,
      outlined(casing, tones.dark, INK),
      clipped(casing, moved(-1, -4, fill(casing, tones.main))),
      outlined(box(23, 37, 54, 39, 15), INK, tones.light, 1.6),
      pictures[mood] ?? calm,
    ],
  }
}

const { blue, yellow } = HUES

const easy = computer(
  ellipse(50, 57, 39, 35),
  MINT,
  [piped('M50 24Q48 15 54 11', STEEL.light, 2.6, INK), outlined(circle(56, 10, 5), yellow.main, INK)],
  [mirrored(fill(ellipse(37, 53, 5, 6.5), MINT.pale)), stroke('M45 64Q50 70 55 64', MINT.pale, 3.6)],
)

const normal = computer(
  box(14, 26, 72, 64, 18),
  blue,
  [piped('M11 52C8 4 92 4 89 52', STEEL.light, 4, INK), outlined(box(5, 43, 90, 28, 8), yellow.main, INK)],
  [mirrored(fill(box(32, 45, 9, 14, 4), blue.pale)), stroke('M42 66Q52 70 59 64', blue.pale, 3.6)],
)

const hard = computer(
  rounded(points('22,25 78,25 93,52 76,92 24,92 7,52'), 10),
  ROSE,
  outlined(rounded(points('26,30 21,5 38,17 50,2 62,17 79,5 74,30'), 2), yellow.main, INK),
  [mirrored(fill('M29 45L45 52C44 62 28 61 29 45Z', ROSE.pale)), stroke('M42 67Q53 70 60 63', ROSE.pale, 3.6)],
)

export const rivals: Sheet = {
  size: 256,
  format: 'palette',
  drawings: portraits({ 'rival-easy': easy, 'rival-normal': normal, 'rival-hard': hard }, RIVAL_MOODS),
}
