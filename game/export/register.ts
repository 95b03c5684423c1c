import type { Command } from 'commander'

export function addExportCommands(program: Command): void {
  void program
}
