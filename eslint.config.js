import { builtinModules } from 'node:module';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importDirections } from './build/import-directions.js';

/** Who may import whom, besides shared/. Most are folders of electron/; `electron` is its entry. */
const mayImport = {
  shared: [],
  renderer: ['build', 'generated'],
  engine: [],
  shell: ['build', 'store'],
  sample: ['engine'],
  store: [],
  library: ['shell', 'store', 'generated'],
  campaign: ['engine', 'shell', 'sample', 'store'],
  forecast: ['engine', 'shell', 'library', 'campaign'],
  players: ['shell', 'store', 'campaign'],
  print: ['shell', 'store', 'campaign'],
  recap: ['shell', 'store', 'campaign', 'players', 'print'],
  backups: ['engine', 'shell', 'store', 'library', 'campaign', 'transfer'],
  transfer: ['engine', 'shell', 'store', 'library', 'campaign', 'backups'],
  cli: ['shell', 'store', 'campaign', 'print', 'backups', 'transfer', 'forecast', 'package.json'],
  electron: [
    'shell',
    'library',
    'campaign',
    'players',
    'print',
    'backups',
    'transfer',
    'forecast',
    'recap',
    'cli',
  ],
};

const platform = {
  regex: `^(node:.*|electron(-.*|/.*)?|better-sqlite3|${builtinModules.join('|')})$`,
  message: 'This code runs without Electron, Node or SQL.',
};

export default defineConfig(
  includeIgnoreFile(`${import.meta.dirname}/.gitignore`),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['*.{js,ts}', '{build,electron,test}/**/*.{js,mjs,cjs,ts}'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['{renderer,test}/**/*.{js,mjs,ts,svelte}'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // Users' text stays text. The type checker finds undefined names.
    rules: { 'svelte/no-at-html-tags': 'error', 'no-undef': 'off' },
  },
  {
    files: ['{electron,renderer,shared}/**/*.{ts,svelte}'],
    plugins: { project: { rules: { 'import-directions': importDirections } } },
    rules: { 'project/import-directions': ['error', mayImport] },
  },
  {
    files: ['{electron/engine,renderer,shared}/**/*.{ts,svelte}'],
    rules: { 'no-restricted-imports': ['error', { patterns: [platform] }] },
  },
  {
    files: ['electron/engine/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'process', 'setTimeout'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Dice are passed in.' },
      ],
    },
  },
);
