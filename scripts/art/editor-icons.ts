import { box } from './paths.ts'
import { iconSheet, line, shape, slit, soft } from './stencil.ts'
import { mirrored, turned, type Drawing } from './svg.ts'

const solid = (corners: string, reach = 7): string => soft(corners, reach)

const mirror = [mirrored(solid('6,82 40,82 40,16')), line('M50 8V20M50 33V43M50 57V67M50 80V92', 6)]

const stencils: Record<string, Drawing> = {
  redo: [line('M66 36H41A23 23 0 0 0 41 82H66', 12), solid('94,36 58,8 58,64', 9)],
  fill: [
    line('M42 18L74 50L44 80L12 48ZM42 18L32 8', 9),
    solid('12,50 74,50 44,82', 3),
    shape('M84 58C98 80 94 90 84 90S70 80 84 58Z'),
  ],
  eraser: [turned(-45, shape(box(44, 26, 46, 40, 8)), line(box(16, 30, 40, 32, 6), 8)), line('M46 88H88', 8)],
  mirror,
  'mirror-ends': turned(90, ...mirror),
  'mirror-both': [0, 90, 180, 270].map((angle) => turned(angle, solid('43,2 43,43 2,43'))),
  folder: [solid('8,16 40,16 50,28 84,28 84,40 8,80'), slit('M24 42H96', 9), solid('24,46 98,46 84,86 8,86')],
  chart: [14, 40, 66].map((x, index) => shape(box(x, [52, 14, 34][index], 20, [36, 74, 54][index], 5))),
  export: [line('M18 54V84H82V54', 10), line('M50 30V64', 12), solid('50,4 76,38 24,38')],
}

export const editorIcons = iconSheet(stencils)
