import { describe, expect, test } from 'vitest'
import { guide, phoneBox } from './phone.ts'
import { TOURS } from './tour.ts'

const overlap = (a, b) =>
  a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width && a.y + 1 < b.y + b.height && b.y + 1 < a.y + a.height

describe.each(['360x640', '640x360', '568x320'])('on a touch screen of %s', (size) => {
  const [width, height] = size.split('x').map(Number)

  test.each(Object.keys(TOURS))(
    'all that can be pressed is 44 pixels or more, in reach and apart: %s',
    async (tour) => {
      const see = ({ screen }) => {
        const boards = [screen.board, ...(screen.wells ?? [])].filter((board) => board?.width)
        // What scrolls may lie below the screen, or behind the page's head.
        const mayScroll =
          screen.name === 'menu' || screen.widgets.some(({ id }) => id === 'back' && screen.name !== 'replay')
        const parts = [...screen.widgets, ...boards]
        // The map passes under its buttons.
        const isOnMap = ({ id }) => screen.name === 'map' && /^(level|sign):/.test(id)
        const faults = parts.flatMap((part) =>
          [
            ...(Math.min(part.width, part.height) < 43.99 ? ['small'] : []),
            ...(part.x < 0 ||
            part.x + part.width > width ||
            (!mayScroll && (part.y < 0 || part.y + part.height > height))
              ? ['outside']
              : []),
            ...(parts.some((other) => other !== part && isOnMap(other) === isOnMap(part) && overlap(part, other))
              ? ['overlaps']
              : []),
          ].map((fault) => `${screen.name}: ${part.id ?? 'board'} ${fault}`),
        )
        expect(faults).toEqual([])
      }
      await TOURS[tour](guide(phoneBox(), { width, height }, see))
    },
  )
})
