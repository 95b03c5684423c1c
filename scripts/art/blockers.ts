import { CREAM, GOLD, HUES, INK, ROSE, solid, STEEL, STONE, WOOD, type Tones } from './palette.ts'
import {
  box,
  circle,
  ellipse,
  points,
  polar,
  polygon,
  rounded,
  scatter,
  starPoints,
  tile,
  times,
  twinkle,
} from './paths.ts'
import {
  bevel,
  clipped,
  domed,
  downward,
  fill,
  glowing,
  innerGlow,
  mirrored,
  moved,
  outlined,
  piped,
  placed,
  shadowed,
  slanting,
  stroke,
  turned,
  type Drawing,
  type Sheet,
} from './svg.ts'

/** Each layer adds a rim and makes the slab brighter, so that the count shows without colour too. */
function jelly(layers: number, body: string, rim: string): Drawing {
  const slab = tile(2, 15)
  return [
    fill(slab, body),
    innerGlow(slab, `${rim}90`, 4),
    times(layers, (layer) => {
      const edge = tile(3 + layer * 5.5, 14 - layer * 2)
      return [moved(0, layer ? 1 : 0, stroke(edge, '#7a1c7880', 2.4)), stroke(edge, rim, 2)]
    }),
    stroke('M8 22Q8 8 22 8', '#ffffffd0', 2.8),
  ]
}

function stud(x: number, y: number, radius: number, metal: Tones): Drawing {
  return outlined(circle(x, y, radius), domed(metal.pale, metal.main, metal.dark), metal.deep, 0.8)
}

const DARK_WOOD: Tones = { deep: '#28100a', dark: '#5e2c18', main: '#965228', light: '#bc7440', pale: '#e0a468' }

function planks(wood: Tones): Drawing {
  const boards = times(4, (row) => {
    const board = box(8, 9 + row * 20.5, 84, 19.5, 1)
    const grain = `M${14 + scatter(row) * 26} ${16 + row * 20.5}q12 -2 22 0t22 0M${18 + scatter(row + 9) * 36} ${22 + row * 20.5}q12 2 26 0`
    return [fill(board, downward(wood.light, wood.main)), stroke(grain, `${wood.dark}80`, 1), bevel(board, 1.2)]
  })
  return [shadowed(outlined(tile(5, 7), wood.deep, wood.deep)), boards]
}

function crateRim(material: Tones, metal: Tones): Drawing {
  return [
    innerGlow(tile(16, 2), '#200c0480', 3),
    solid(tile(5, 7) + tile(17, 2), material, 1.6),
    [11, 89].map((y) => mirrored(stud(11.5, y, 2.8, metal))),
  ]
}

function brace(angle: number, material: Tones): Drawing {
  return clipped(tile(8, 4), shadowed(turned(angle, solid(box(0, 43, 100, 14), material, 1.6))))
}

function chain(angle: number, metal: Tones): Drawing {
  const rings = times(5, (index) =>
    solid(box(-4 + index * 22.5, 43.5, 18, 13, 6.5) + box(index * 22.5, 47.5, 10, 5, 2.5), metal, 1),
  )
  const pins = times(4, (index) => piped(`M${11 + index * 22.5} 50h10.5`, metal.light, 3.4, metal.deep))
  return turned(angle, rings, pins)
}

function padlock(metal: Tones): Drawing {
  return [
    piped('M42 47V41a8 8 0 0 1 16 0V47', metal.light, 3.6, metal.deep),
    solid(box(37, 45, 26, 21, 5), metal, 1.5),
    fill(circle(50, 53, 3.2), metal.deep),
    stroke('M50 54v6', metal.deep, 2.6),
  ]
}

function growth(): Drawing {
  const tufts = times(26, (index) => {
    const isRim = index < 16
    const [x, y] = polar(
      index * (isRim ? 22.5 : 137),
      isRim ? (index % 4 === 2 ? 44 : index % 2 ? 37 : 34) : (26 - index) * 2.7,
    )
    const tuft = rounded(starPoints(8, 14.5, 10, [x, y]), 3)
    return outlined(tuft, domed(isRim ? '#4e8c34' : '#74ac3c', '#2a6430', '#143c28'), '#0a241c', 0.9)
  })
  const vine = [
    outlined(
      'M17 63l-8 -8l12 0ZM27 46l-3 -12l11 7ZM44 44l8 -10l1 13ZM60 50l6 10l3 -13ZM77 34l11 2l-7 -9Z',
      '#f0d8b0',
      '#26081e',
      1.2,
    ),
    piped('M13 80C16 50 34 38 50 47S80 42 82 16', '#8c3470', 5, '#26081e'),
    moved(-0.7, -1, stroke('M13 80C16 50 34 38 50 47S80 42 82 16', '#cc6ca4', 1.3)),
  ]
  return [
    shadowed(fill(tile(8, 14), '#0a241c'), tufts),
    shadowed(moved(0, -12, placed(48, 52, 0.88, vine)), placed(54, 66, 0.85, turned(200, vine))),
  ]
}

function obstacle(): Drawing {
  const block = rounded(points('13,4 87,4 96,13 96,86 87,95 13,95 4,86 4,13'), 3)
  const face = polygon(points('20,15 80,15 85,20 85,77 80,82 20,82 15,77 15,20'))
  const carving = 'M50 27L72 49L50 71L28 49ZM50 41l8 8l-8 8l-8 -8Z'
  return [
    shadowed(outlined(block, STONE.main, STONE.deep)),
    clipped(
      block,
      fill('M0 0H100L50 50Z', STONE.pale),
      fill('M0 0V100L50 48Z', STONE.light),
      fill('M100 0V100L50 48Z', '#4e516e'),
      fill('M0 98H100L50 48Z', STONE.dark),
    ),
    outlined(face, slanting(STONE.light, STONE.main), '#ffffff38', 0.8),
    times(16, (index) =>
      fill(circle(20 + scatter(index) * 60, 20 + scatter(index + 40) * 58, 0.8 + scatter(index + 80)), '#20203830'),
    ),
    moved(0.5, 1.3, stroke(carving, '#c6c9dca0', 3.4)),
    stroke(carving, STONE.dark, 3.4),
  ]
}

function acorn(): Drawing {
  const nut = 'M23 44C20 70 36 83 46 88Q50 95 54 88C64 83 80 70 77 44Z'
  const cap = 'M17 44C16 12 84 12 83 44Q83 51 74 51Q50 47 26 51Q17 51 17 44Z'
  const scales = times(4, (row) =>
    times(8, (column) => stroke(`M${8 + column * 11 + (row % 2) * 5.5} ${21 + row * 7}q5.5 9 11 0`, '#3c1c0c90', 1.3)),
  )
  const body = [
    piped('M50 24Q49 14 44 10', WOOD.dark, 4.5, WOOD.deep),
    solid('M52 20C54 6 70 5 80 9C76 20 64 25 52 20Z', HUES.green, 1),
    outlined(nut, domed(WOOD.pale, '#e89c40', '#a04e18'), WOOD.deep),
    stroke('M31 58Q33 70 41 76', '#fff6e5c0', 3.5),
    outlined(cap, domed('#bc7c44', '#84461e', '#582810'), WOOD.deep),
    clipped(cap, scales),
    bevel(cap, 1.6),
  ]
  return glowing('#ffe38fc0', 2.2, placed(50, 50, 0.96, turned(14, body)))
}

const countdown: Drawing = [
  piped('M76 24Q80 15 88 13', CREAM, 4, INK),
  turned(45, solid(box(40, 3, 20, 12, 3), STEEL, 1)),
  outlined(circle(50, 50, 43), ROSE.main, INK, 3),
  bevel(circle(50, 50, 43), 2),
  fill(circle(50, 50, 37.5), domed('#3c3468', '#1a1238', '#0c0720')),
  turned(-35, fill(ellipse(50, 21, 14, 5), '#ffffff30')),
  outlined(rounded(starPoints(6, 11, 5, [88, 12]), 1), GOLD.main, '#e8501a', 1),
  fill(twinkle(88, 12, 7), GOLD.pale),
]

export const blockers: Sheet = {
  size: 224,
  drawings: {
    'jelly-1': jelly(1, '#d868e070', '#f2a4f4'),
    'jelly-2': jelly(2, '#e060d0e8', '#ffd0f8'),
    'jelly-3': jelly(3, '#f8c4f0', '#ffffff'),
    'crate-1': [planks(WOOD), crateRim(WOOD, STEEL)],
    'crate-2': [planks(DARK_WOOD), brace(45, WOOD), brace(-45, WOOD), crateRim(WOOD, STEEL), stud(50, 50, 3.5, STEEL)],
    'crate-3': [planks(DARK_WOOD), brace(45, STEEL), brace(-45, STEEL), crateRim(STEEL, GOLD), stud(50, 50, 10, GOLD)],
    'lock-1': shadowed(chain(-45, STEEL), padlock(STEEL)),
    'lock-2': shadowed(chain(45, STEEL), chain(-45, STEEL), padlock(GOLD)),
    growth: growth(),
    obstacle: obstacle(),
    ingredient: acorn(),
    countdown,
  },
}
