// Every npm script. Each installs and builds what it needs first, so any works on a fresh clone.
import { join } from 'node:path';
import { bundle, bundleIfStale, forgetBundle, generate } from './lib/bundle.js';
import { node, root, tool } from './lib/commands.js';
import { installDependencies } from './lib/dependencies.js';
import { electron, electronNode, launch } from './lib/launch.js';
import { runOnDisplay } from './lib/linux.js';
import { packageApp } from './lib/package.js';
import { prepare } from './lib/prepare.js';

// npm runs scripts in the project's root; paths that the caller typed are relative to here.
const callersFolder = process.env.INIT_CWD ?? process.cwd();

function start(args) {
  bundleIfStale();
  launch(args, callersFolder);
}

function unitTests(args) {
  generate();
  electronNode([tool('vitest'), 'run', ...args]);
}

function endToEndTests(args) {
  bundleIfStale();
  electron();
  runOnDisplay(process.execPath, [tool('@playwright/test', 'playwright'), 'test', ...args]);
}

const scripts = {
  start,
  cli: (args) => start(args.length > 0 ? args : ['--help']),
  build: bundle,
  dev(args) {
    forgetBundle();
    generate();
    const { executable, switches } = electron();
    const env = {
      ELECTRON_EXEC_PATH: executable,
      WOUNDKEEPER_DATA_DIR: process.env.WOUNDKEEPER_DATA_DIR || join(root, '.dev-data'),
    };
    const command = [tool('electron-vite'), 'dev', '--watch', '--', ...switches, ...args];
    runOnDisplay(process.execPath, command, { env });
  },
  package(args) {
    bundleIfStale();
    packageApp(['--dir', ...args]);
  },
  installers(args) {
    bundleIfStale();
    packageApp(args);
  },
  prepare,
  test() {
    unitTests([]);
    endToEndTests([]);
  },
  'test:unit': unitTests,
  'test:rules': (args) => unitTests(['test/engine/rule-cases.test.ts', ...args]),
  'test:e2e': endToEndTests,
  bench(args) {
    bundleIfStale();
    const env = { ELECTRON_RUN_AS_NODE: '1' };
    runOnDisplay(electron().executable, [join(root, 'test/bench/run.js'), ...args], { env });
  },
  screenshots: (args) =>
    endToEndTests(['--config', 'build/screenshots', '--workers=1', '--timeout=120000', ...args]),
  lint(args) {
    const files = args.length > 0 ? args : ['.'];
    node([tool('eslint'), '--max-warnings=0', ...files]);
    node([tool('prettier'), '--check', ...files]);
    if (args.length > 0) return;
    generate();
    node([tool('knip'), '--no-progress']);
    // Again without the tests, so that an export which only they use counts as unused.
    node([tool('knip'), '--no-progress', '--production']);
  },
  format: (args) => node([tool('prettier'), '--write', ...(args.length > 0 ? args : ['.'])]),
  check() {
    generate();
    node([tool('typescript', 'tsc')]);
    node([tool('svelte-check'), '--fail-on-warnings', '--tsconfig', 'tsconfig.json']);
  },
};

const [name, ...args] = process.argv.slice(2);
installDependencies();
scripts[name](args);
