import { rmSync } from 'node:fs';
import { join } from 'node:path';

/** electron-builder leaves Electron's demonstration app in a runtime that it did not download. */
export default function afterExtract({ appOutDir }) {
  for (const resources of ['resources', 'Electron.app/Contents/Resources']) {
    rmSync(join(appOutDir, resources, 'default_app.asar'), { force: true });
  }
}
