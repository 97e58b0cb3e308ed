import { stripVTControlCharacters } from 'node:util';
import { mostFileBytes } from '@shared/ipc/transfer';
import { Refusal } from '@shared/refusal';
import { looksLikeJson, parseJson, tooLarge, withoutFence } from './common/file';
import { readContents } from './common/found';
import type { Contents, Found, OnProgress } from './common/found';
import { withoutUnseen } from './common/markup';
import { readJson } from './json';
import { ForeignValue } from './common/foreign-value';
import { readStatBlocks } from './text/stat-blocks';

async function contentsOf(text: string): Promise<Contents> {
  if (/^(?:[> \t]*(?:`{3,}|~{3,}) ?statblock\b|statblock: *["']?true)/im.test(text))
    return (await import('./obsidian/notes')).readObsidian(text);
  // A brew in Markdown may open with a comment or a style sheet, so those decide nothing.
  const start = withoutUnseen(text.slice(0, 100_000));
  if (
    /^\s*<(?:\?|!doctype|(?:compendium|data|campaign|pc|characters?|monster|html)\b)/i.test(start)
  )
    return (await import('./fight-club/compendium')).readFightClub(text);
  if (/^name:\s/m.test(text) && /^(?:(?:system|data):\s*$|stats: *\[)/m.test(text))
    return readJson((await import('./common/yaml')).parseYaml(text, 'The file'));
  const { readCsv, tableFault, turnedTable } = await import('./csv/table');
  const contents = readCsv(text) ?? readCsv(turnedTable(text) ?? '') ?? readStatBlocks(text);
  if (contents) return contents;
  throw new Refusal(
    tableFault(text) ??
      'No creatures were found. This is not a file from a tool that Woundkeeper knows, a table with a Name column and a column such as HP or AC, or a stat block with Armor Class and Hit Points lines.',
  );
}

/** For a caller that has the value from `parseJson` already. */
export async function readForeignJson(value: unknown, onProgress?: OnProgress): Promise<Found> {
  return readContents(readJson(new ForeignValue(value)), onProgress);
}

/** Reads another tool's file or a pasted stat block, recognised by its content. */
export async function readForeign(text: string, onProgress?: OnProgress): Promise<Found> {
  if (text.length > mostFileBytes) throw tooLarge();
  if (!text.trim()) throw new Refusal('The file is empty.');
  const bare = withoutFence(text);
  if (looksLikeJson(bare)) return readForeignJson(parseJson(bare), onProgress);
  if (text.includes('\0'))
    throw new Refusal('The file holds null characters, so it is damaged or is not text.');
  const lines = stripVTControlCharacters(bare)
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n');
  return readContents(await contentsOf(lines), onProgress);
}
