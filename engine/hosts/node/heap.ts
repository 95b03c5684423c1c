/**
 * Keeps V8's space for new objects at its first size. It would grow to 32 MB, and to 128 in newer versions of Node,
 * where a frame's garbage fits in one. Each collection is then shorter too.
 */
export function keepHeapSmall(): void {
  // Under other flags, Node cannot use the compiled code of its own modules. So those of a launch are loaded first.
  for (const name of ['node:tty', 'node:perf_hooks']) process.getBuiltinModule(name)
  process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1')
}
