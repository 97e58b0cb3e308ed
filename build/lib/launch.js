import { join } from 'node:path';
import { root, run } from './commands.js';
import { hasDisplay, installLibraries, runOnDisplay } from './linux.js';
import { electronRuntime } from './runtime.js';

/** Electron, ready to start. */
export function electron() {
  const runtime = electronRuntime();
  installLibraries(runtime.executable);
  return runtime;
}

/** Runs a script on Electron's own Node, for which better-sqlite3 is built. Needs no display. */
export function electronNode(args, options) {
  run(electron().executable, args, {
    ...options,
    env: { ...options?.env, ELECTRON_RUN_AS_NODE: '1' },
  });
}

/** Opens the built app, or runs the verb that the arguments name. */
export function launch(args, cwd) {
  const [first] = args;
  const opensWindow = !first || (first.startsWith('-') && !/^(-h|--help|--version)$/.test(first));
  if (!opensWindow && first !== 'print') {
    return electronNode([join(root, 'out/main/cli.cjs'), ...args], { cwd });
  }
  if (opensWindow && !hasDisplay()) console.error('No display: opening on a virtual one.');
  const { executable, switches } = electron();
  // Terminals inside Electron-based editors may have this set.
  const env = { ELECTRON_RUN_AS_NODE: undefined };
  runOnDisplay(executable, [...switches, root, ...args], { cwd, env });
}
