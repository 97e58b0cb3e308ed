import { builtinModules } from 'node:module';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const mainProcess = {
  regex: '^(\\.\\./)+electron(/|$)',
  message: 'Only the main process imports electron/. Put what both sides need in shared/.',
};
const pages = {
  regex: '^(\\.\\./)+renderer(/|$)',
  message: 'Only pages import renderer/. Put what both sides need in shared/.',
};
const platform = {
  regex: `^(node:.*|electron(-.*|/.*)?|better-sqlite3|${builtinModules.join('|')})$`,
  message: 'This code runs without Electron, Node or SQL.',
};
const restOfMain = {
  regex: '^(\\.\\./)+(store|table|shell|cli|print|transfer|library)(/|$)',
  message: 'The engine imports only itself and shared/.',
};
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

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
  { files: ['renderer/**/*.{ts,svelte}'], rules: forbid(mainProcess, platform) },
  { files: ['shared/**/*.ts'], rules: forbid(mainProcess, pages, platform) },
  { files: ['electron/**/*.ts'], rules: forbid(pages) },
  {
    files: ['electron/engine/**/*.ts'],
    rules: {
      ...forbid(pages, platform, restOfMain),
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'process', 'setTimeout'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Dice are passed in.' },
      ],
    },
  },
);
