/** In seconds, on a clock that is never set back. */
export const now = (): number => performance.now() / 1000
