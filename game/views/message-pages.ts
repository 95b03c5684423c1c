import type { Rect } from '../../engine/geometry.ts'
import type { ViewContext } from './context.ts'

/** Text shrinks to this share of its size before it goes on to another page. */
const LEAST_SIZE = 0.85
const GOES_ON = ' …'

/** Parts a message into as many pages as it needs to be read whole in `drawMessage`'s two lines. */
export function pagesOf({ canvas, definition }: ViewContext, { width }: Rect, message: string): string[] {
  const size = (definition.constants.textSizes.small + 1) * LEAST_SIZE
  const fits = (text: string): boolean =>
    canvas.measure(text, size, width - 44).height < 2.5 * canvas.measure('', size).height
  const pages: string[] = []
  let rest = message
  while (!fits(rest)) {
    let [length, tooLong] = [1, rest.length]
    while (tooLong - length > 1) {
      const middle = (length + tooLong) >> 1
      if (fits(rest.slice(0, middle) + GOES_ON)) length = middle
      else tooLong = middle
    }
    const room = rest.slice(0, length)
    // After a sentence if one ends near, else after a word. Some scripts have no spaces.
    const [page] = [/^[^]*[.!?。！？](?=\s|\p{Lo})/u, /^[^]*(?=\s)/, /^[^]*[^\ud800-\udbff]/]
      .map((pattern) => pattern.exec(room)?.[0] ?? '')
      .filter((start) => start.length > length / 2)
      .concat(room)
    pages.push(page + GOES_ON)
    rest = rest.slice(page.length).trimStart()
  }
  return [...pages, rest]
}
