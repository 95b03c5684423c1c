import type { Command } from 'commander'

export function addWorkshopCommands(program: Command): void {
  void program
}
