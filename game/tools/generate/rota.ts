import type { Random } from '../../core/random.ts'

/** Gives each of some things its turn, by their names. */
export class Rota {
  private readonly uses = new Map<string, number>()

  /** The least used first, and by lot among equals. */
  order<Item>(items: Iterable<Item>, random: Random, nameOf: (item: Item) => string): Item[] {
    const usesOf = (item: Item): number => this.uses.get(nameOf(item)) ?? 0
    return random.shuffled(items).sort((a, b) => usesOf(a) - usesOf(b))
  }

  note(names: Iterable<string>): void {
    for (const name of names) this.uses.set(name, (this.uses.get(name) ?? 0) + 1)
  }
}
