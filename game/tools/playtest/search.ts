/**
 * Finds the notch whose rate is nearest to `wanted`, where rates rise with the notch. It strides out from `start` and
 * then halves, so that it seldom tries the far notches, whose games are long. A notch within `slack` ends the search.
 */
export async function nearestNotch(
  notches: number,
  start: number,
  wanted: number,
  rateAt: (notch: number) => Promise<number>,
  slack = 0,
): Promise<number> {
  let below = { notch: -1, rate: -Infinity }
  let above = { notch: notches, rate: Infinity }
  for (let notch = start, stride = 1; above.notch - below.notch > 1; stride *= 2) {
    const rate = await rateAt(notch)
    if (Math.abs(rate - wanted) < slack) return notch
    if (rate < wanted) below = { notch, rate }
    else above = { notch, rate }
    if (below.notch < 0) notch = Math.max(0, notch - stride)
    else if (above.notch === notches) notch = Math.min(notches - 1, notch + stride)
    else notch = Math.floor((below.notch + above.notch) / 2)
  }
  return above.notch < notches && above.rate - wanted <= wanted - below.rate ? above.notch : below.notch
}
