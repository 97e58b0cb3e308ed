import { hash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import type { PreviewRow } from '@shared/ipc/transfer';
import { StatBlock } from '@shared/schema/stat-block';
import { LibraryStore } from '../../store/library';
import { nameKey, namer } from './names';
import { rowOf } from './preview-rows';

/** A stat block bound for the library, under the name that it would have there. */
export interface LibraryArrival {
  row: PreviewRow;
  stats: StatBlock;
}

/** In the order that they were saved. */
export const ownStatBlocks = (db: Database): StatBlock[] =>
  new LibraryStore(db).all().map(({ stats }) => stats);

/** A copy made by an earlier import still counts as the same stat block. */
const baseName = (name: string) => nameKey(name.replace(/ \(\d+\)$/, ''));

const fingerprint = (stats: StatBlock) =>
  hash(
    'sha256',
    JSON.stringify(v.safeParse(StatBlock, { ...stats, name: baseName(stats.name) }).output),
  );

/** Compares arrivals with the DM's own stat blocks: a twin stays out, and a namesake is numbered. */
export function compareWithLibrary(arrivals: StatBlock[], db: Database | null): LibraryArrival[] {
  const own = db && arrivals.length ? ownStatBlocks(db) : [];
  const arriving = new Set(arrivals.map(({ name }) => baseName(name)));
  const present = new Set(own.filter(({ name }) => arriving.has(baseName(name))).map(fingerprint));
  const freeName = namer(own.map(({ name }) => name));
  return arrivals.map((stats) => {
    const row = rowOf('library', stats);
    const name = freeName(stats.name);
    if (name === stats.name) return { row, stats };
    const same = present.has(fingerprint(stats));
    row.clash = same ? 'Already in your library' : `The name is taken, so it becomes “${name}”`;
    if (same) row.suggested = 'skip';
    return { row, stats: { ...stats, name } };
  });
}
