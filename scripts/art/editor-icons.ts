import { box, circle } from './paths.ts'
import { hole, iconSheet, line, shape, slit, soft } from './stencil.ts'
import { mirrored, turned, type Drawing } from './svg.ts'

const solid = (corners: string, reach = 7): string => soft(corners, reach)

const mirror = [mirrored(solid('6,82 40,82 40,16')), line('M50 8V20M50 33V43M50 57V67M50 80V92', 6)]

const lens = [line(circle(42, 42, 30), 10), line('M66 66L90 90', 14)]
const flip = [
  solid('4,92 40,92 40,44', 5),
  line('M63 88H90L63 52Z', 7),
  line('M26 28Q50 2 72 24', 8),
  solid('84,38 82,10 58,32', 4),
]
const corners = (path: string, width: number): Drawing =>
  [0, 90, 180, 270].map((angle) => turned(angle, line(path, width)))
const eye = [line('M6 50Q50 -2 94 50Q50 102 6 50Z', 8), shape(circle(50, 50, 15))]
const tiles = [8, 38, 68].map((x) => shape(box(x, 68, 24, 24, 5)))

/** A row of cells with an upright sign beyond it, for each edge of the board. */
function edges(name: string, sign: string): Record<string, Drawing> {
  const places = { top: '50 30', right: '70 50', bottom: '50 70', left: '30 50' }
  const drawings = Object.entries(places).map(([side, place], index) => [
    `${name}-${side}`,
    [turned(90 * index, tiles), line(`M${place}${sign}`, 12)],
  ])
  return Object.fromEntries(drawings)
}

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
  brush: [turned(45, shape(box(42, -6, 16, 56, 8)), shape('M36 56H64C72 78 62 92 50 106C38 92 28 78 36 56Z'))],
  line: [line('M20 80L80 20', 10), shape(circle(18, 82, 13)), shape(circle(82, 18, 13))],
  rectangle: [shape(box(8, 20, 84, 60, 9))],
  frame: [line(box(13, 25, 74, 50, 5), 11)],
  select: [corners('M12 26V12H26', 9), corners('M44 12H56', 9)],
  picker: [turned(45, shape(box(37, -6, 26, 40, 13)), line('M31 34H69', 11), line('M41 38V82L50 98L59 82V38', 7))],
  pan: [line('M50 20V80M20 50H80', 10), [0, 90, 180, 270].map((angle) => turned(angle, solid('50,0 70,24 30,24', 4)))],
  'zoom-in': [lens, line('M29 42H55M42 29V55', 9)],
  'zoom-out': [lens, line('M29 42H55', 9)],
  fit: [corners('M12 34V12H34', 10), shape(box(33, 33, 34, 34, 6))],
  shown: eye,
  hidden: [eye, slit('M16 88L84 12', 22), line('M16 88L84 12', 9)],
  copy: [line(box(12, 10, 50, 56, 8), 8), hole(box(27, 23, 70, 76, 12)), shape(box(34, 30, 58, 64, 9))],
  cut: [line('M36 64L72 8M64 64L28 8', 9), line(circle(26, 77, 14), 8), line(circle(74, 77, 14), 8)],
  paste: [line(box(18, 20, 64, 70, 8), 9), shape(box(33, 4, 34, 26, 7)), line('M36 52H64M36 70H56', 8)],
  'flip-sides': flip,
  'flip-ends': turned(90, flip),
  rename: [turned(45, shape(box(38, -4, 24, 14, 5)), shape(box(38, 15, 24, 57, 2)), solid('38,77 62,77 50,102', 3))],
  wand: [
    line('M12 88L56 44', 12),
    solid('70,2 78,22 98,30 78,38 70,58 62,38 42,30 62,22', 2),
    solid('24,10 28,20 38,24 28,28 24,38 20,28 10,24 20,20', 1),
    solid('78,64 82,74 92,78 82,82 78,92 74,82 64,78 74,74', 1),
  ],
  curve: [line('M8 10V90H94', 8), line('M24 22L44 48L60 34L86 70', 10)],
  stroke: shape('M0 25H100V75H0Z'),
  chapter: [solid('4,14 38,14 48,26 96,26 96,88 4,88'), slit('M34 57H66M50 41V73', 10)],
  earlier: [line('M30 50H88', 13), solid('4,50 44,16 44,84')],
  later: [line('M12 50H70', 13), solid('96,50 56,16 56,84')],
  ...edges('grow', 'm-20 0h40m-20 -20v40'),
  ...edges('trim', 'm-17 0h34'),
}

export const editorIcons = iconSheet(stencils)
