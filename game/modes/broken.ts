// A mechanic whose file has errors is missing from the catalog. The levels that use it are told why.
import type { Catalog } from '../core/catalog.ts'
import { isError, quote, type Problem } from '../core/problems.ts'
import { findName, plainName } from '../core/text/values.ts'

type Broken = Catalog['broken'][number]

export function brokenMessage({ name, file }: Broken): string {
  return `this level needs ${name}, whose file has errors; mend ${file}`
}

/** A broken file's own words: its token, its family, what it yields. */
function wordsOf({ source }: Broken): string[] {
  return source
    .replace(/#.*|^[^\w\n]*(title|help|loss)\b.*/gim, '')
    .toLowerCase()
    .split(/[\s\d,;:"[\].]+/)
}

/** Adds the likely cause to an error about something unknown. */
export function blameBroken(problem: Problem, { broken }: Catalog): Problem {
  const [, quoted = ''] = /"([^"]*)"/.exec(problem.message) ?? []
  const word = plainName(quoted.replace(/[\d?[\]]/g, ''))
  if (!isError(problem) || word === '') return problem
  const named = broken.find(({ name }) => findName(word, [plainName(name)]))
  if (named) return { ...problem, message: brokenMessage(named) }
  const suspect = broken.find((file) => findName(word, wordsOf(file).filter(Boolean)))
  if (!suspect) return problem
  return {
    ...problem,
    message: `${quote(quoted)} may come from ${suspect.name}, whose file has errors; mend ${suspect.file}`,
  }
}
