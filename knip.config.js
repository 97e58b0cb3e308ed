/** A pattern that ends in ! is the product's. Tests and their helpers have none. */
export default {
  entry: [
    'electron/{index,preload}.ts!',
    'electron/*/worker.ts!',
    'renderer/**/main.ts!',
    // Found by a glob, and loaded on first use.
    'renderer/*/*Screen.svelte!',
    'build/{run,woundkeeper}.js!',
    'build/bestiary/{run.js,generate.ts}!',
    '*.config.{js,ts}!',
    'build/screenshots/*.spec.ts',
    'test/**/*.{test,spec}.ts',
    'test/bench/{run.js,bench.ts,electron/*.cjs}',
    'test/store/writer.ts',
    'test/e2e/pdf-contents.ts',
    'test/e2e/phones/browser.cjs',
  ],
  project: [
    '{electron,renderer,shared,build}/**/*.{js,ts,svelte}!',
    '!build/screenshots/**!',
    '{test,build}/**/*.{js,cjs,ts}',
  ],
  ignoreExportsUsedInFile: true,
  // Reached by path from build/run.js, or from CSS.
  ignoreDependencies: [
    '@fontsource-variable/inter',
    '@iconify-json/game-icons',
    'dnd-oracle',
    'electron-builder',
    'svelte-check',
  ],
  // Programs of the system's, not of a package.
  exclude: ['binaries'],
};
