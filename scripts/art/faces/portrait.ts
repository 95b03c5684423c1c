import { blend, type Tones } from '../palette.ts'
import { clipped, domed, fill, moved, stroke, transformed, type Drawing } from '../svg.ts'
import { MOODS, SIGNS, type Mood } from './expression.ts'

export interface Character {
  /** Stays still while the head tilts. */
  body?: Drawing
  head(mood: Mood): Drawing
  /** What is held up before the head. */
  held?: Drawing
}

const TILTS: Record<Mood, number> = { calm: 0, happy: -5, sad: 4, wow: 0, think: 6 }

export const SHOULDERS = 'M22 92C22 76 34 69 50 69S78 76 78 92C78 99 22 99 22 92Z'

/** A soft, outlined shape with shade along its underside. `markings` stay inside it. */
export function plush(path: string, { deep, dark, main, light }: Tones, ...markings: Drawing[]): Drawing {
  const lit = moved(-0.8, -2.2, fill(path, domed(light, [0.62, main], main)))
  return [stroke(path, deep, 3.4), clipped(path, fill(path, blend([main, dark], 0.7)), lit, markings)]
}

export function portrait({ body = '', head, held = '' }: Character, mood: Mood): Drawing {
  const tilt = `translate(0 ${mood === 'sad' ? 1.5 : 0}) rotate(${TILTS[mood]} 50 62)`
  return [body, transformed(tilt, head(mood)), held, SIGNS[mood]]
}

/** `face-NAME` and `face-NAME-MOOD` for each of the cast. */
export function portraits(cast: Record<string, Character>, moods: readonly Mood[] = MOODS): Record<string, Drawing> {
  const faces = Object.entries(cast).flatMap(([name, character]) =>
    moods.map((mood) => [mood === 'calm' ? `face-${name}` : `face-${name}-${mood}`, portrait(character, mood)]),
  )
  return Object.fromEntries(faces)
}
