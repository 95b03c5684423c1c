import { defineConfig } from 'vitest/config'

const windowTests = 'tests/window/**/*.test.ts'

const unit = {
  name: 'unit',
  include: ['tests/**/*.test.ts'],
  exclude: [windowTests],
  testTimeout: 60_000,
  hookTimeout: 60_000,
}

// A display has one keyboard focus and one pointer, so these files take turns, after all the others.
const window = {
  name: 'window',
  include: [windowTests],
  fileParallelism: false,
  sequence: { groupOrder: 1 },
  testTimeout: 180_000,
  hookTimeout: 180_000,
}

// Window tests press keys through xdotool, which needs X11: Windows and macOS leave them out.
const projects = process.platform === 'linux' ? [unit, window] : [unit]

export default defineConfig({ test: { projects: projects.map((test) => ({ test })) } })
