import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';

const forbidImports = (message, ...group) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});

const GAME_NAMES = readdirSync(`${import.meta.dirname}/src/core/games`)
  .filter((name) => !name.includes('.'))
  .join('|');
const SETUP = ':matches([X.name="setup"], [X.property.name="setup"])';

/** What ties shared code to one game. */
const GAME_KNOWLEDGE = [
  `Literal[value=/^(${GAME_NAMES})$|games.(${GAME_NAMES})/]`,
  `Identifier[name=/^(${GAME_NAMES})$/]`,
  `MemberExpression${SETUP.replaceAll('X', 'object')}[property.name!="game"]`,
  `BinaryExpression[operator="in"]${SETUP.replaceAll('X', 'right')}`,
  `TSAsExpression${SETUP.replaceAll('X', 'expression')}`,
];

export default defineConfig(
  { ignores: ['out', 'dist', '.cache'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['{src,scripts}/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      // Words are NFC Spanish, so a code point is a letter.
      '@typescript-eslint/no-misused-spread': 'off',
    },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { globals: { require: 'readonly', process: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/core/**'],
    rules: {
      ...forbidImports(
        'core is pure and imports nothing from the other folders.',
        '**/main/**',
        '**/renderer/**',
        '**/preload/**',
        '**/bridge/**',
        'electron',
        'lit',
        'node:*',
      ),
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'process', 'performance', 'setTimeout', 'setInterval', 'fetch'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    // A migration knows how each game was stored.
    // The bridge's name on `window` is the app's, and only happens to be a game's too.
    ignores: [
      'src/{core,renderer}/games/{*/**,registry.ts}',
      'src/main/migrations/**',
      'src/bridge/wire.ts',
    ],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...GAME_KNOWLEDGE.map((selector) => ({
          selector,
          message: 'Shared code names no game and reads no set-up: ask the game to describe it.',
        })),
      ],
    },
  },
  {
    files: ['src/main/**'],
    ignores: ['src/main/index.ts', 'src/main/shell/**'],
    rules: forbidImports('Services run without Electron.', 'electron', '**/renderer/**'),
  },
  {
    files: ['src/renderer/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    rules: {
      ...forbidImports(
        'The renderer reaches main only through the bridge, and text stays text.',
        '**/main/**',
        'electron',
        'node:*',
        'lit/directives/unsafe-*',
      ),
      // Lit binds template listeners to their host.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
);
