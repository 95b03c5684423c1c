import type { Command } from 'commander'

export function addEditorCommands(program: Command): void {
  void program
}
