/** The editor's glyphs, as stencils in the manner of the others: white shows, black cuts out. */
import { CREAM, WHITE } from './palette.ts'
import { box, points, rounded, tile } from './paths.ts'
import { fill, masked, mirrored, stroke, turned, type Drawing, type Sheet } from './svg.ts'

const solid = (corners: string, radius = 7): string => fill(rounded(points(corners), radius), WHITE)
const outline = (path: string, width: number): string => stroke(path, WHITE, width)

const mirror = [mirrored(solid('6,82 40,82 40,16')), outline('M50 8V20M50 33V43M50 57V67M50 80V92', 6)]

const stencils: Record<string, Drawing> = {
  redo: [outline('M66 36H41A23 23 0 0 0 41 82H66', 12), solid('94,36 58,8 58,64', 9)],
  fill: [
    outline('M42 18L74 50L44 80L12 48ZM42 18L32 8', 9),
    solid('12,50 74,50 44,82', 3),
    fill('M84 58C98 80 94 90 84 90S70 80 84 58Z', WHITE),
  ],
  eraser: [
    turned(-45, fill(box(44, 26, 46, 40, 8), WHITE), outline(box(16, 30, 40, 32, 6), 8)),
    outline('M46 88H88', 8),
  ],
  mirror,
  'mirror-ends': turned(90, ...mirror),
  'mirror-both': [0, 90, 180, 270].map((angle) => turned(angle, solid('43,2 43,43 2,43'))),
  folder: [solid('8,16 40,16 50,28 84,28 84,40 8,80'), stroke('M24 42H96', '#000', 9), solid('24,46 98,46 84,86 8,86')],
  chart: [14, 40, 66].map((x, index) => fill(box(x, [52, 14, 34][index], 20, [36, 74, 54][index], 5), WHITE)),
  export: [outline('M18 54V84H82V54', 10), outline('M50 30V64', 12), solid('50,4 76,38 24,38')],
}

export const editorIcons: Sheet = {
  size: 96,
  drawings: Object.fromEntries(
    Object.entries(stencils).map(([name, stencil]) => [`icon-${name}`, masked(stencil, fill(tile(0, 0), CREAM))]),
  ),
}
