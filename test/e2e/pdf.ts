import { join } from 'node:path';
import { electronRuntime } from '../../build/lib/runtime.js';
import { finished } from './app';

/** Reads a PDF on Electron's Node, because PDF.js needs a newer one than may be running the tests. */
export async function readPdf(path) {
  const { status, stdout, stderr } = await finished(
    electronRuntime().executable,
    [join(import.meta.dirname, 'pdf-contents.ts'), path],
    { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } },
  );
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout.trim().split('\n').at(-1));
}
