/** One line of the results. With no target, it is there to put the others in scale. */
export interface Figure {
  what: string
  value: number
  /** Follows the value and the target, such as ` x` or `%`. */
  unit: string
  atMost?: number
  atLeast?: number
  /** The measurements behind the value. */
  detail: string
}

export interface Row {
  /** How often each contender runs, unless the command line says otherwise. */
  rounds: number
  measure(rounds: number): Promise<Figure[]>
  profile?(): Promise<string>
}

const numbers = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })

export function rounded(value: number): string {
  return numbers.format(value)
}

export function ratio(ours: number, theirs: number, unit: string): Pick<Figure, 'value' | 'unit' | 'detail'> {
  return { value: ours / theirs, unit: ' x', detail: `${rounded(ours)} against ${rounded(theirs)} ${unit}` }
}

function cellsOf({ what, value, unit, atMost, atLeast, detail }: Figure): string[] {
  const measured = `**${rounded(value)}${unit}**`
  const limit = atMost ?? atLeast
  if (limit === undefined) return [what, '', measured, '', detail]
  const isReached = atMost === undefined ? value >= limit : value <= limit
  const target = `${atMost === undefined ? '≥' : '≤'} ${rounded(limit)}${unit}`
  return [what, target, measured, isReached ? 'yes' : 'no', detail]
}

export function tableOf(figures: readonly Figure[]): string {
  const head = ['What', 'Target', 'Measured', 'Reached', 'From']
  return [head, head.map(() => '---'), ...figures.map(cellsOf)].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}
