import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { mostFileBytes } from '@shared/ipc/transfer';
import { Refusal } from '@shared/refusal';

export const mostDepth = 100;
export const mostEntries = 100_000;

export const tooLarge = () =>
  new Refusal(`The file is larger than ${mostFileBytes / 2 ** 20} MB, the most that can be read.`);

export const tooDeep = () =>
  new Refusal(`The file is nested more than ${mostDepth} levels deep, the most that can be read.`);

export const tooMany = () =>
  new Refusal(
    `The file lists more than ${mostEntries.toLocaleString('en-US')} entries, the most that can be read.`,
  );

const faults: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  EACCES: 'cannot be read: permission was denied',
  EPERM: 'cannot be read: permission was denied',
  EBUSY: 'is locked by another program. Close it there and try again',
};

function readBytes(path: string): Buffer {
  try {
    const file = statSync(path);
    if (!file.isFile()) throw new Refusal(`“${path}” is not a file.`);
    if (file.size > mostFileBytes) throw tooLarge();
    return readFileSync(path);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new Refusal(
      `“${path}” ${faults[code] ?? 'cannot be read. Check that its disk is connected'}.`,
    );
  }
}

export async function textOf(bytes: Buffer): Promise<string> {
  // The other encodings' tables take longer to load than most files take to read.
  const text = isUtf8(bytes)
    ? bytes.toString().replace(/^\uFEFF/, '')
    : (await import('encoding-sniffer')).decodeBuffer(bytes, { userEncoding: 'windows-1252' });
  if (/^(?:%PDF-|\{\\rtf)/.test(text) || text.includes('\0'))
    throw await (await import('./wrong-file')).wrongFile(bytes);
  return text;
}

export const readTextFile = async (path: string): Promise<string> => textOf(readBytes(path));

function closingQuote(text: string, opening: number): number {
  for (let at = opening; (at = text.indexOf('"', at + 1)) > 0;) {
    let slashes = 0;
    while (text[at - 1 - slashes] === '\\') slashes++;
    if (slashes % 2 === 0) return at;
  }
  return text.length;
}

/** How many brackets are still open at the end. Refuses deep nesting before it costs memory. */
function openBrackets(text: string): number {
  let depth = 0;
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (char === '"') i = closingQuote(text, i);
    else if (char === '}' || char === ']') depth--;
    else if ((char === '{' || char === '[') && ++depth > mostDepth) throw tooDeep();
  }
  return depth;
}

/** Where parsing stopped, which the parser tells as a position or as an excerpt. */
function placeOf(json: string, message: string): string {
  const position = /position (\d+)/.exec(message)?.[1];
  const at = Number(position);
  const near = position ? json.slice(Math.max(0, at - 12), at + 12) : /"(.*)"/s.exec(message)?.[1];
  const line = position ? ` on line ${json.slice(0, at).split('\n').length}` : '';
  return near ? `${line} near “${near.replace(/\s+/g, ' ').trim()}”` : line;
}

export function parseJson(text: string): unknown {
  if (text.length > mostFileBytes) throw tooLarge();
  const json = text.replace(/^\uFEFF/, '');
  if (!json.trim()) throw new Refusal('The file is empty.');
  const open = openBrackets(json);
  try {
    // Foundry's older compendiums hold one record on each line.
    const isLines = /^\{".*\}\r?\n\{"/.test(json);
    return JSON.parse(isLines ? `[${json.trim().replace(/[\r\n]+/g, ',')}]` : json);
  } catch (error) {
    if (open > 0)
      throw new Refusal('The JSON in the file is cut short, or lacks a closing bracket or quote.');
    const place = placeOf(json, (error as Error).message);
    throw new Refusal(
      `The JSON in the file is damaged${place}. Look for a stray comma, comment or word.`,
    );
  }
}

/** JSON or YAML copied from a chat or a forum comes in a code fence. */
export const withoutFence = (text: string): string =>
  /^\s*```(?:json|ya?ml)?\s/i.test(text) ? text.trim().replace(/^```\w*|```$/g, '') : text;

/** Notes may start with a bracket too: `[[Link]]`, `{{monster`. */
export const looksLikeJson = (text: string): boolean =>
  /^\s*(?:\/\/.*\n\s*)?(?:\{\s*(?:["'}/]|\w+\s*:|$)|\[[\s[]*(?:[{"\]\d]|$))/.test(
    text.slice(0, 10_000),
  );
