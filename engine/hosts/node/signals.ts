const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

const actions = new Set<() => unknown>()

/** Runs `action` at a signal to stop, which then has its usual effect. Returns what cancels this. */
export function beforeStopSignal(action: () => unknown): () => void {
  if (actions.size === 0) for (const signal of STOP_SIGNALS) process.prependListener(signal, onSignal)
  actions.add(action)
  return () => {
    actions.delete(action)
    if (actions.size === 0) stopListening()
  }
}

function stopListening(): void {
  for (const signal of STOP_SIGNALS) process.off(signal, onSignal)
}

function onSignal(signal: NodeJS.Signals): void {
  for (const action of actions) action()
  // Listening took the place of the signal's own effect, unless something else listens too.
  if (process.listenerCount(signal) > 1) return
  stopListening()
  process.kill(process.pid, signal)
}
