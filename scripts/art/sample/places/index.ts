import type { Sheet } from '../../sheet.ts'
import { brambleOrchard } from './bramble-orchard.ts'
import { capsuleClinic } from './capsule-clinic.ts'
import { classic } from './classic.ts'
import { columnTemple } from './column-temple.ts'
import { dropPuzzles } from './drop-puzzles.ts'
import { fireworkFair } from './firework-fair.ts'
import { firstLight } from './first-light.ts'
import { nightLights } from './night-lights.ts'
import { starfallSummit } from './starfall-summit.ts'
import { title } from './title.ts'
import { toyBox } from './toy-box.ts'
import { windingWaters } from './winding-waters.ts'

export const places: Sheet = {
  size: 1280,
  format: 'webp',
  drawings: {
    'backdrop-title': title,
    'backdrop-first-light': firstLight,
    'backdrop-firework-fair': fireworkFair,
    'backdrop-bramble-orchard': brambleOrchard,
    'backdrop-winding-waters': windingWaters,
    'backdrop-starfall-summit': starfallSummit,
    'backdrop-classic': classic,
    'backdrop-toy-box': toyBox,
    'backdrop-night-lights': nightLights,
    'backdrop-drop-puzzles': dropPuzzles,
    'backdrop-column-temple': columnTemple,
    'backdrop-capsule-clinic': capsuleClinic,
  },
}
