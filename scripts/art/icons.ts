import { box, circle } from './paths.ts'
import { hole, iconSheet, line, shape, slit, soft } from './stencil.ts'
import { around, mirrored, turned, type Drawing } from './svg.ts'

const BLADE = 'M50 -4L58 8V72H42V8Z'
const sword = turned(45, slit(BLADE, 6), shape(BLADE), line('M38 77H62M50 77V97', 8))

const stencils: Record<string, Drawing> = {
  pause: mirrored(shape(box(22, 16, 21, 68, 7))),
  play: soft('25,10 91,50 25,90'),
  back: line('M62 18L30 50L62 82', 15),
  next: line('M38 18L70 50L38 82', 15),
  step: [soft('16,14 70,50 16,86'), shape(box(68, 18, 16, 64, 6))],
  fast: [soft('10,18 56,50 10,82'), soft('50,18 96,50 50,82')],
  restart: [line('M79 62A31 31 0 1 1 70 29'), soft('90,8 90,48 50,46')],
  undo: [line('M34 36H59A23 23 0 0 1 59 82H34'), soft('6,36 42,8 42,64')],
  hint: [
    shape('M36 68C36 58 22 54 22 36A28 28 0 0 1 78 36C78 54 64 58 64 68Z'),
    line('M39 77H61M44 88H56', 8),
    slit('M35 35Q36 23 48 21', 5),
  ],
  settings: [around(8, shape(box(41, 8, 18, 22, 5))), shape(circle(50, 50, 31)), hole(circle(50, 50, 13))],
  save: [soft('13,13 72,13 87,28 87,87 13,87'), hole(box(28, 21, 36, 19, 4)), hole(circle(50, 64, 12))],
  trash: [line('M18 25H82M40 23V13H60V23', 9), soft('22,36 78,36 73,90 27,90'), slit('M41 49V76M59 49V76')],
  lock: [
    line('M33 46V32a17 17 0 0 1 34 0V46', 10),
    shape(box(19, 42, 62, 47, 10)),
    hole(circle(50, 61, 7)),
    slit('M50 62V75'),
  ],
  check: line('M17 53L40 76L84 27', 15),
  close: line('M23 23L77 77M77 23L23 77', 15),
  plus: line('M50 18V82M18 50H82', 15),
  warning: [soft('50,5 98,87 2,87'), slit('M50 36V57', 10), hole(circle(50, 73, 5.5))],
  clock: [line(circle(50, 50, 36), 10), line('M50 30V52L64 61', 9)],
  infinity: line('M50 50C36 24 11 30 11 50S36 76 50 50S89 30 89 50S64 76 50 50Z', 10),
  trophy: [
    shape('M27 12H73V38A23 25 0 0 1 27 38Z'),
    mirrored(line('M27 22H13Q11 46 32 48', 7)),
    line('M50 60V80'),
    shape(box(28, 76, 44, 13, 5)),
  ],
  grid: around(4, shape(box(14, 14, 32, 32, 8))),
  sliders: [
    line('M14 24H86M14 50H86M14 76H86', 8),
    shape(circle(34, 24, 11) + circle(68, 50, 11) + circle(42, 76, 11)),
  ],
  chain: turned(-45, mirrored(line('M40 34H22a16 16 0 0 0 0 32H40', 10)), line('M33 50H67', 10)),
  map: [soft('8,24 36,12 64,24 92,12 92,78 64,90 36,78 8,90'), slit('M36 24V66M64 36V78', 5)],
  story: [mirrored(soft('6,16 30,16 47,26 47,88 30,78 6,78')), mirrored(slit('M17 36H28L36 41M17 54H28L36 59', 5))],
  flag: [line('M24 12V90', 10), shape('M24 16Q40 6 56 16T88 16V56Q72 66 56 56T24 56Z')],
  versus: mirrored(sword),
  help: [line('M31 33C31 8 70 8 70 33C70 48 50 47 50 63', 13), shape(circle(50, 84, 8))],
}

export const icons = iconSheet(stencils)
