import type { Context } from '../context.ts'

export function openEditor(context: Context, path?: string): void {
  context.report(`The editor cannot open ${path ?? 'a level'} yet.`)
}
