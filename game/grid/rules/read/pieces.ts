import type { Catalog } from '../../../core/catalog.ts'
import { Fault, quote } from '../../../core/problems.ts'
import type { Token } from '../../../core/text/token.ts'
import { readWhole } from '../../../core/text/values.ts'
import type { Content } from '../board.ts'
import { COLORLESS, FLOOR, GAP, OBSTACLE, UNDEALT } from '../cell.ts'

const LOOKALIKES = new Map([
  ['l', '1'],
  ['o', '0'],
])

export function groundOf({ text }: Token): number {
  if (text === '0' || text === '.') return GAP
  return text === 'x' ? OBSTACLE : FLOOR
}

function notACell(token: Token): Fault {
  const meant = LOOKALIKES.get(token.text)
  const mend = meant
    ? `did you mean ${meant}?`
    : 'write 1 to 8 for a piece, ? for a random one, 0 for no cell or X for an obstacle'
  return new Fault(token, `${quote(token.text)} is not a cell; ${mend}`)
}

/** Reads a cell that holds a piece: `3`, `?`, `3h`, `*`, `I`, `3t9`. */
export function readPiece(token: Token, { specials, blockers }: Catalog): Content {
  const [, base, marks] = /^([1-8?]?)(.*)$/s.exec(token.text) ?? ['', '', '']
  const content: Content = { piece: base === '?' ? UNDEALT : base ? Number(base) : COLORLESS, layers: {} }
  if (/^\d/.test(marks)) throw notACell(token)
  for (const [index, [, mark, digits]] of [...marks.matchAll(/(\D)(\d*)/g)].entries()) {
    const standsAlone = !base && index === 0
    const special = specials.find((candidate) => candidate.token === mark)
    const blocker = blockers.find((candidate) => candidate.token === mark)
    if (special && !digits && !content.special && !!special.colorless === standsAlone) {
      content.special = special.name
    } else if (
      blocker?.place === 'piece' &&
      standsAlone &&
      marks === mark + digits &&
      (!digits || blocker.maxLayers > 1)
    ) {
      content.layers[blocker.name] = readWhole({ ...token, text: digits || '1' }, 1, blocker.maxLayers)
    } else if (blocker?.place === 'carried' && !standsAlone && !content.layers[blocker.name]) {
      if (!digits && blocker.maxLayers > 1)
        throw new Fault(token, `a ${blocker.name} needs its number, as in ${token.text}9`)
      content.layers[blocker.name] = readWhole({ ...token, text: digits || '1' }, 1, blocker.maxLayers)
    } else {
      throw notACell(token)
    }
  }
  return content
}
