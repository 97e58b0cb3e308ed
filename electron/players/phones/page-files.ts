import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';

/** By path. A request only ever picks from these, and never names a file on disk. */
export type PageFiles = Map<string, { bytes: Uint8Array<ArrayBuffer>; type: string }>;

export const readPageFiles = (folder: string): PageFiles =>
  new Map(
    readdirSync(folder).map((name) => [
      name === 'index.html' ? '/' : `/${name}`,
      {
        bytes: new Uint8Array(readFileSync(join(folder, name))),
        type: getMimeType(name) ?? 'text/plain; charset=utf-8',
      },
    ]),
  );
