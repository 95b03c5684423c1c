// Finds the goals that a level can never meet. Where it cannot tell, it gives the level the benefit of the doubt.
import { familyOf, kindNamed, type CatalogBlocker, type Outcome } from '../../../core/catalog.ts'
import type { Cell } from '../../../core/mechanic.ts'
import type { Design } from '../../../core/mode.ts'
import type { Problems } from '../../../core/problems.ts'
import { areaOf } from '../blocks.ts'
import { UNDEALT } from '../cell.ts'
import { BLAST, matchBeside, matchOn } from '../causes.ts'
import { remainingAtStart } from '../goals.ts'
import type { GridLevel } from '../level.ts'
import { castOf, type Member } from './cast.ts'
import type { WrittenGoal } from './goals.ts'

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0)

class Supply {
  /** The mechanics that are there at the start, and those that they can bring. */
  private readonly present: Member[]
  private readonly specials: string[]

  constructor(private readonly level: Design<GridLevel>) {
    const { board, catalog, makeable, props } = level
    this.specials = board.specials.map(({ name }) => name)
    this.present = castOf(catalog, [
      ...this.specials.filter((_, index) => board.special.includes(index + 1)),
      ...makeable.map(({ name }) => name),
      ...board.layers.map(({ blocker }) => blocker.name).filter((name) => this.ofBlocker(name, []) > 0),
      ...Object.keys(props).filter((name) => props[name] > 0),
    ])
  }

  /** The most of a subject that can be collected. */
  most(subject: string): number {
    const { catalog, board } = this.level
    const kind = kindNamed(catalog, subject)
    const members = board.specials.filter((special) => familyOf(special) === subject)
    const own = kind
      ? this.ofKind(kind)
      : sum(members.map(({ name }) => this.ofSpecial(name))) + this.ofBlocker(subject)
    return own + sum(this.present.map((member) => this.yieldOf(member, subject)))
  }

  /** How a designer would get more. */
  mendFor(subject: string): string {
    const { catalog, board, colors } = this.level
    const kind = kindNamed(catalog, subject)
    if (kind && !this.level.refills) return 'put more in the grid'
    if (kind) return kind > colors ? `set "colors: ${kind}" or more` : 'give it a weight'
    const special = board.specials.find((candidate) => familyOf(candidate) === subject)
    if (special) return `add "specials: ${special.isStandard ? 'yes' : subject}"`
    const blocker = board.layerOf(subject)?.blocker
    if (!blocker) {
      const all: Member[] = [...catalog.specials, ...catalog.blockers, ...catalog.props]
      const givers = all.filter((member) => this.does('yields', subject, [member])).map(({ name }) => name)
      return `it comes of ${givers.join(' or ')}, so add more of that, or ask for less`
    }
    const { token = '', leavesByExit } = blocker
    const letter = `${/[aefhilmnors]/.test(token) ? 'an' : 'a'} ${token.toUpperCase()}`
    if (leavesByExit) return `put ${letter} in the grid, or give a spawn cell a way to an exit`
    return token ? 'put more in the grid' : `put more in a [${subject}] layer`
  }

  /** Why a blocker can never go, if it cannot. */
  obstacleTo(subject: string): string | undefined {
    const blocker = this.level.board.layerOf(subject)?.blocker
    if (!blocker?.outcomes || blocker.leavesByExit || blocker.place === 'carried') return undefined
    if (this.does('takes', subject) || this.does('yields', subject) || this.hasCode) return undefined
    if (blocker.isUnbreakable || !blocker.hitBy)
      return `nothing breaks ${subject} or takes it away; choose another goal`
    if (this.canHit(blocker)) return undefined
    const mend = blocker.hitBy & BLAST ? 'add "specials: yes", or a prop' : 'let the pieces arrive that do'
    return `nothing in this level can hit ${subject}; ${mend}`
  }

  spreads(subject: string): boolean {
    return this.ofBlocker(subject) === Infinity || this.hasCode
  }

  /** Whether a program's mechanic is in play, which may do anything. */
  private get hasCode(): boolean {
    return this.present.some(({ outcomes }) => !outcomes)
  }

  private does(effect: Outcome['effect'], thing?: string, members = this.present): boolean {
    return members.some(({ outcomes }) => outcomes?.some((other) => other.effect === effect && other.thing === thing))
  }

  private count(holds: (cell: Cell) => unknown): number {
    return this.level.board.cells.filter(holds).length
  }

  private ofKind(kind: number): number {
    const { bag, flow, board, catalog, refills } = this.level
    const arrives = bag.includes(kind) || flow.spawners.some((spawner) => spawner.bag?.includes(kind))
    const isMade = this.does('puts', catalog.pieces[kind - 1])
    const mayBe = (cell: Cell): boolean => board.piece[cell] === kind || (arrives && board.piece[cell] === UNDEALT)
    return (arrives && refills) || isMade ? Infinity : this.count(mayBe)
  }

  private ofSpecial(name: string): number {
    const { board, makeable } = this.level
    const isMade = makeable.some((special) => special.name === name) || this.does('puts', name)
    return isMade ? Infinity : this.count((cell) => board.specialAt(cell) === name)
  }

  private ofBlocker(name: string, makers = this.present): number {
    const layer = this.level.board.layerOf(name)
    if (!layer) return 0
    const { leavesByExit, spreads, afterFall, endTurn, outcomes } = layer.blocker
    const placed = this.count((cell) => layer.counts[cell]) / areaOf(layer.blocker)
    if (this.does('puts', name, makers)) return Infinity
    if (leavesByExit) return this.level.entries.length > 0 ? Infinity : placed
    // What a program's hook does cannot be seen from here.
    const maySpread = !outcomes && (spreads ?? Boolean(afterFall ?? endTurn))
    return maySpread && placed > 0 ? Infinity : placed
  }

  private canHit({ hitBy = 0 }: CatalogBlocker): boolean {
    const { pieces } = this.level.catalog
    const hasMatch = pieces.some(
      (_, index) => hitBy & (matchOn(index + 1) | matchBeside(index + 1)) && this.ofKind(index + 1),
    )
    return hasMatch || (Boolean(hitBy & BLAST) && (this.does('hits') || this.hasCode))
  }

  /** How often a mechanic's trigger can fire. */
  private timesOf({ name }: Member, trigger: Outcome['trigger']): number {
    if (trigger === 'again-and-again') return Infinity
    if (trigger === 'used') return this.does('gives', name) ? Infinity : this.level.props[name]
    if (this.specials.includes(name)) return this.does('fires', name) || this.hasCode ? Infinity : this.ofSpecial(name)
    const layer = this.level.board.layerOf(name)
    if (trigger === 'gone') return this.obstacleTo(name) ? 0 : this.ofBlocker(name)
    if (!layer || !this.canHit(layer.blocker)) return 0
    const isEndless = layer.blocker.isUnbreakable || this.does('mends', name) || this.spreads(name)
    return isEndless ? Infinity : sum([...layer.counts]) / areaOf(layer.blocker)
  }

  private yieldOf(member: Member, subject: string): number {
    const yields = (member.outcomes ?? []).filter(({ effect, thing }) => effect === 'yields' && thing === subject)
    return sum(yields.map(({ count = 1, trigger }) => count * this.timesOf(member, trigger)))
  }
}

function faultOf(
  { goal, traits, count }: WrittenGoal,
  supply: Supply,
  { board }: Design<GridLevel>,
): string | undefined {
  const { subject } = goal
  const isMet = remainingAtStart(goal, board) <= 0
  if (traits.covers) {
    if (isMet) return `this goal is met from the start; write fewer cells of ${subject}`
    if (count && count > board.cells.length)
      return `this goal needs ${count} cells, but the board has ${board.cells.length}; ask for fewer`
    if (supply.spreads(subject)) return undefined
    return `this goal can never be met: nothing in the level spreads ${subject}; put some in a [${subject}] layer, or add what makes it`
  }
  if (!traits.needsSupply) return undefined
  const [most, mend] = [supply.most(subject), supply.mendFor(subject)]
  if (most === 0 || isMet) return `this goal has nothing to collect: the level has no ${subject}; ${mend}`
  if (count && count > most) return `this goal needs ${count} of ${subject}, but the level has only ${most}; ${mend}`
  const obstacle = supply.obstacleTo(subject)
  return obstacle && `this goal can never be met: ${obstacle}`
}

export function checkGoals(goals: readonly WrittenGoal[], level: Design<GridLevel>, problems: Problems): void {
  if (goals.length === 0) return
  const supply = new Supply(level)
  for (const written of goals) {
    const fault = faultOf(written, supply, level)
    if (fault) problems.error(written.token, fault)
  }
}
