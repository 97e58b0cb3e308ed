import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

const alias = { '@shared': resolve('shared') };
const page = (name: string) => resolve(`renderer/${name}.html`);

// CommonJS starts sooner than ES modules in main, and is all that a sandboxed preload can be.
const output = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
} as const;

// The notices of the libraries and fonts in a bundle ship beside it.
const license = { fileName: 'licenses.md' };

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      target: 'node24',
      minify: true,
      license,
      externalizeDeps: false,
      rolldownOptions: {
        input: { index: 'electron/index.ts', cli: 'electron/cli/in-node.ts' },
        external: ['better-sqlite3'],
        output,
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      target: 'node24',
      minify: true,
      externalizeDeps: false,
      rolldownOptions: { input: { index: 'electron/preload.ts' }, output },
    },
  },
  renderer: {
    root: 'renderer',
    resolve: { alias },
    plugins: [svelte({ configFile: false })],
    build: {
      target: 'chrome146',
      minify: true,
      license,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: { index: page('index'), player: page('player'), sheets: page('sheets') },
      },
    },
  },
});
