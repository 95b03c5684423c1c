import type { CatalogProp } from '../../core/catalog.ts'
import type { Cell, Prop, Turn } from '../../core/mechanic.ts'
import { Fault, FILE_START } from '../../core/problems.ts'
import type { Token } from '../../core/text/token.ts'
import { readWhole } from '../../core/text/values.ts'
import { NOWHERE } from '../rules/cell.ts'
import type { Compiler } from './compiler.ts'
import { actorOf, middleOf, ownBlast } from './hooks.ts'
import { readLines, refusalOf, runLines } from './lines.ts'
import { scopesOf, type Scope } from './scope.ts'

export function compileProp(compiler: Compiler): CatalogProp {
  const { name, header, problems } = compiler.head
  const { uses, outcomes } = compiler
  const written = [...readLines('when-used', compiler), ...readLines('when-used', compiler, 'when-hit')]
  const lines = uses.has('[blast]') ? written : [...(problems.attempt(() => ownBlast(compiler)) ?? []), ...written]
  problems.stopOnErrors()
  if (lines.length === 0)
    problems.error(FILE_START, 'this prop does nothing; draw a [blast], or add a line such as "when-used: hit row"')

  const needed = uses.has('target') ? 2 : uses.has('here') ? 1 : 0
  const readCells = (value: Token): number => {
    const cells = readWhole(value, 0, 2)
    if (cells < needed)
      throw new Fault(value, `its actions need the player to pick ${needed}; write that, or remove this line`)
    return cells
  }
  const actor = actorOf(compiler)
  function scopeFor(turn: Turn, cells: readonly Cell[]): Scope {
    const { outer } = scopesOf(turn)
    const scope =
      cells.length > 0 ? outer.start(actor, 'idle', cells[0]) : outer.start(actor, 'idle', middleOf(outer.board), 0)
    scope.target = cells[1] ?? NOWHERE
    return scope
  }
  const does = (...effects: string[]): boolean => outcomes.some(({ effect }) => effects.includes(effect))
  return {
    name,
    cells: (header.read('cells', readCells) ??
      (uses.has('same-color') ? Math.max(1, needed) : needed)) as Prop['cells'],
    rescues: does('adds-moves') ? 'out-of-moves' : does('hits', 'fires', 'puts', 'takes') ? 'dead-end' : undefined,
    outcomes,
    refusal(turn, cells) {
      const scope = scopeFor(turn, cells)
      scope.turn.allowWork()
      return refusalOf(lines, scope)
    },
    use: (turn, cells) => runLines(lines, scopeFor(turn, cells)),
  }
}
