import { looksLikeJson, parseJson, withoutFence } from '../formats/common/file';
import type { Found, OnProgress } from '../formats/common/found';
import { emptyExcerpt } from './importable';
import type { Importable } from './importable';

const foreign = () => import('../formats/read-foreign');

async function injuryTableIn(text: string): Promise<Importable | undefined> {
  const { looksLikeInjuryTable, readInjuryTable } = await import('../formats/injury-table/read');
  if (!looksLikeInjuryTable(text)) return undefined;
  const { table, remarks } = readInjuryTable(text, 'Imported table');
  return {
    format: 'Injury table',
    foreign: true,
    rules: { tables: [table] },
    excerpt: emptyExcerpt(),
    library: [],
    skipped: [],
    remarks: remarks.map((remark) => ({ name: table.name, text: remark })),
  };
}

/** Reads any file that can be imported, ours or another tool's, recognised by its content. */
export async function recognise(
  text: string,
  onProgress?: OnProgress,
): Promise<Found | Importable> {
  const json = withoutFence(text).trim();
  if (!looksLikeJson(json))
    return (await injuryTableIn(text)) ?? (await foreign()).readForeign(text, onProgress);
  const value = parseJson(json) as Record<string, unknown> | null;
  if (value?.format !== 'woundkeeper') return (await foreign()).readForeignJson(value, onProgress);
  return (await import('./read-own')).readOwn(value);
}

export async function readImportable(text: string, onProgress?: OnProgress): Promise<Importable> {
  const read = await recognise(text, onProgress);
  return 'creatures' in read ? (await import('./read-found')).importableOf(read) : read;
}
