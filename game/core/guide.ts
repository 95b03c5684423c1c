import type { Place } from './problems.ts'
import { Fault, InputError, quote } from './problems.ts'
import type { Header } from './text/header.ts'
import { slice, trim, unquote, type Token } from './text/token.ts'

/** One of the first moves of a level, which the player is shown and must make. */
export interface GuidedMove extends Place {
  readonly move: string
  /** What is said meanwhile. It may be empty. */
  readonly words: string
}

const MOST_MOVES = 20
const MOST_CHARACTERS = 200
/** Cells joined by hyphens, or a column and a turn. Whether it can be played, only a game can tell. */
const MOVE = /^([a-z]{1,2}\d+(?: ?[-–] ?[a-z]{1,2}\d+)*|[a-z]{1,2}:\w+)(?=$|[\s,;:|"])[\s,;:|]*/i

export function readGuide(header: Header): GuidedMove[] {
  let count = 0
  const read = (value: Token): GuidedMove => {
    const [head, move] = MOVE.exec(value.text) ?? []
    if (++count === MOST_MOVES + 1) throw new Fault(value, `a level guides ${MOST_MOVES} moves at most; remove some`)
    if (!head) {
      const example = '"d3-d4 Swap these two." or, in a well, "c:0 Drop it here."'
      throw new Fault(value, `${quote(value.text)} does not start with a move on the board; write it as in ${example}`)
    }
    const words = trim(unquote(slice(value, head.length)))
    if (words.text.length > MOST_CHARACTERS)
      throw new Fault(words, `the words of a guided move have ${MOST_CHARACTERS} characters at most; shorten them`)
    return {
      move: move.toLowerCase().replace(/ ?[-–] ?/g, '-'),
      words: words.text,
      line: value.line,
      column: value.column,
    }
  }
  return header.readList('guide', read, (value) => [value])
}

/** Why `play` does not take a move, be it refused or malformed. */
export function whyNotPlayed(play: () => string | undefined): string | undefined {
  try {
    return play()
  } catch (error) {
    if (error instanceof InputError) return error.message
    throw error
  }
}
