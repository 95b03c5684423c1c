import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

const windowTests = 'tests/{window,web}/**/*.test.ts'
const longGames = [
  'tests/{bots,campaign,playtest}/*.test.ts',
  'tests/rules/*properties.test.ts',
  'tests/screens/phone.test.ts',
]
const glTests = [
  'tests/graphics/{memo,scenery,sprites,text}.test.ts',
  'tests/resources/resource-manager.test.ts',
  'tests/workshop/pictures.test.ts',
]

const unit = {
  name: 'unit',
  include: ['tests/**/*.test.ts'],
  // scripts/test.mjs sets this where OpenGL does not start.
  exclude: ['tests/windows/**', windowTests, ...longGames, ...(process.env.TEST_WITHOUT_GL ? glTests : [])],
  setupFiles: ['tests/seed.ts'],
}

// Vitest makes each use of an import a call, which halves the rules' speed. Node loads these tests' sources itself.
const games = {
  name: 'games',
  include: longGames,
  setupFiles: ['tests/seed.ts'],
  execArgv: ['--import', 'tsx'],
  server: { deps: { external: [/^(?!.*\/tests\/).*\.ts$/] } },
}

const window = {
  name: 'window',
  include: [windowTests],
  globalSetup: 'tests/web/run-folder.ts',
  setupFiles: ['tests/seed.ts', 'tests/window/own-display.ts'],
}

// Window tests press keys through xdotool, and two of the browsers draw only under X11: Windows and macOS leave them out.
const projects = process.platform === 'linux' ? [window, games, unit] : [games, unit]

// Only a test that hangs should meet these, however busy the machine is.
const timeouts = { testTimeout: 180_000, hookTimeout: 180_000 }

// The sample game starts in the system's language, and tests read its words.
const env = { LANGUAGE: 'en' }

export default defineConfig({
  test: {
    // Vitest would leave one core idle.
    maxWorkers: availableParallelism(),
    projects: projects.map((test) => ({ test: { ...test, ...timeouts, env } })),
  },
})
