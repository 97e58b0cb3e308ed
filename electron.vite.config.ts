import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { build, type Plugin } from 'vite';
import { iconsAsMarkup } from './build/icon-markup.ts';
import { manualPages } from './build/manual.ts';
import { pageChunks } from './build/page-chunks.ts';
import manifest from './package.json' with { type: 'json' };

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

// Fonts arrive through CSS, where Vite does not look for licences.
const fontLicenses: Plugin = {
  name: 'font-licenses',
  generateBundle() {
    const source = Object.keys(manifest.devDependencies)
      .filter((name) => name.startsWith('@fontsource'))
      .map((name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`)
      .join('\n');
    this.emitFile({ type: 'asset', fileName: 'font-licenses.md', source });
  },
};

// Phones get a bundle of their own, made for older browsers, with none of the DM's code in it.
const phonePage: Plugin = {
  name: 'phone-page',
  async writeBundle() {
    await build({
      configFile: false,
      logLevel: 'warn',
      root: 'renderer/phone',
      resolve: { alias },
      plugins: [svelte({ configFile: false }), fontLicenses],
      build: {
        target: ['chrome111', 'firefox114', 'safari16.4'],
        outDir: resolve('out/main/phone'),
        emptyOutDir: true,
        assetsDir: '',
        assetsInlineLimit: 0,
        license,
      },
    });
  },
};

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [phonePage],
    build: {
      target: 'node24',
      minify: true,
      license,
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          index: 'electron/index.ts',
          cli: 'electron/cli/in-node.ts',
          backups: 'electron/backups/worker.ts',
          forecast: 'electron/forecast/worker.ts',
          transfer: 'electron/transfer/worker.ts',
        },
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
    plugins: [iconsAsMarkup, svelte({ configFile: false }), fontLicenses, manualPages],
    build: {
      target: 'chrome146',
      minify: true,
      license,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: { index: page('index'), player: page('player'), sheets: page('sheets') },
        output: {
          codeSplitting: { groups: [pageChunks] },
          // Chromium caches only what was compiled as a script loaded. A launch runs most of the code
          // that the pages share, so V8 is told to compile all of that.
          postBanner: ({ name }) =>
            name.startsWith('index-') ? '//# allFunctionsCalledOnLoad' : '',
        },
      },
    },
  },
});
