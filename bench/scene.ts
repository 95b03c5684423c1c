import { spritePlacer } from './placing.ts'

/** The sprite scene's settings, which the peers in peers/ read from the same variables. */
export const scene = {
  side: Number(process.env.BENCH_SIDE),
  count: Number(process.env.BENCH_SPRITES),
  frames: Number(process.env.BENCH_FRAMES),
  picture: String(process.env.BENCH_PICTURE),
}

export const { cell, placeSprites } = spritePlacer(scene)
