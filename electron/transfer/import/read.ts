import type { Found, OnProgress } from '../formats/common/found';
import { looksLikeInjuryTable, readInjuryTable } from '../formats/injury-table/read';
import { looksLikeJson, parseJson, readForeign, readForeignJson } from '../formats/read-foreign';
import { emptyExcerpt } from './importable';
import type { Importable } from './importable';

function tableAsImport(text: string): Importable {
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
  // A character sent through a chat comes in a code fence.
  const json = text.trim().replace(/^```(?:json)?\s(.*)```$/is, '$1');
  if (!looksLikeJson(json))
    return looksLikeInjuryTable(text) ? tableAsImport(text) : readForeign(text, onProgress);
  const value = parseJson(json) as Record<string, unknown> | null;
  if (value?.format !== 'woundkeeper') return readForeignJson(value, onProgress);
  return (await import('./read-own')).readOwn(value);
}

export async function readImportable(text: string, onProgress?: OnProgress): Promise<Importable> {
  const read = await recognise(text, onProgress);
  return 'creatures' in read ? (await import('./read-found')).importableOf(read) : read;
}
