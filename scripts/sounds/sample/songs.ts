import { brambleOrchard, fireworkFair, firstLight, starfallSummit, windingWaters } from './journey.ts'
import { capsuleClinic, classic, columnTemple, dropPuzzles, nightLights, toyBox } from './side-trips.ts'

export const songs = {
  'music-first-light': firstLight,
  'music-firework-fair': fireworkFair,
  'music-bramble-orchard': brambleOrchard,
  'music-winding-waters': windingWaters,
  'music-starfall-summit': starfallSummit,
  'music-classic': classic,
  'music-toy-box': toyBox,
  'music-night-lights': nightLights,
  'music-drop-puzzles': dropPuzzles,
  'music-column-temple': columnTemple,
  'music-capsule-clinic': capsuleClinic,
}
