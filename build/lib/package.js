import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { node, tool } from './commands.js';
import { electronRuntime } from './runtime.js';

/** Packs the built app around the runtime that the tests run on. Arguments go to electron-builder. */
export function packageApp(args) {
  const { folder } = electronRuntime();
  const version = readFileSync(join(folder, 'version'), 'utf8').trim();
  const runtime = [`--config.electronDist=${folder}`, `--config.electronVersion=${version}`];
  const homepage = process.env.WOUNDKEEPER_HOMEPAGE;
  const metadata = homepage ? [`--config.extraMetadata.homepage=${homepage}`] : [];
  node([tool('electron-builder'), '--publish=never', ...runtime, ...metadata, ...args]);
}
