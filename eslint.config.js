import js from '@eslint/js'
import { builtinModules } from 'node:module'
import tseslint from 'typescript-eslint'

const addons = { regex: '^@kmamal/', message: 'Only engine/platform may use the native addons.' }
const game = { regex: '(^|/)(game/|constants\\.ts$)', message: 'The engine knows nothing about the game.' }
const node = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'Rules and bots are pure: no Node.' }
const impure = {
  regex:
    '^(\\.\\./)+((engine|screens|views|storage|cli|content|input|play|editor|online)/|(constants|game|game-level)\\.ts$)',
  message: 'Rules and bots are pure: they get their numbers as plain objects.',
}
const bots = { regex: '(^|/)bots/', message: 'Bots build on the rules, never the reverse.' }

/** Bans both forms of import, which ESLint's own rule does not. */
const banning = (...patterns) => ({
  'no-restricted-imports': ['error', { patterns }],
  'no-restricted-syntax': [
    'error',
    ...patterns.map(({ regex, message }) => ({
      selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`,
      message,
    })),
  ],
})

const unrepeatable = {
  'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'crypto', 'setTimeout', 'setInterval', 'Buffer'],
  'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use the seeded Random.' }],
}

export default tseslint.config(
  { ignores: ['dist/', 'export/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  // The type checker finds undefined names, in JavaScript files too.
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
  {
    files: ['**/*.ts'],
    ignores: ['tests/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['game/**', 'constants.ts'], rules: banning(addons) },
  { files: ['engine/**'], rules: banning(addons, game) },
  { files: ['engine/platform/**'], rules: banning(game) },
  { files: ['game/bots/**'], rules: { ...banning(addons, node, impure), ...unrepeatable } },
  { files: ['game/rules/**'], rules: { ...banning(addons, node, impure, bots), ...unrepeatable } },
)
