import type { Context } from '../../context.ts'

export function openOnline(context: Context, join?: { address: string; code?: string }): void {
  context.report(`Online play cannot reach ${join?.address ?? 'a server'} yet.`)
}
