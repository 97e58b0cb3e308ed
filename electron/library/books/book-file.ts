import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { BookCopy } from '@shared/ipc/books';
import type { Listing, Spell } from '@shared/ipc/library';
import { fileVersion } from '@shared/schema/file';
import type { StatBlock } from '@shared/schema/stat-block';
import { listingOf } from '../listing';

// A book is gzipped lines of JSON: a head, the spells, and one line for each stat block. So gzip's
// checksum finds any damage, and listing a book parses only its first line.

export interface BookContents {
  copy: BookCopy;
  monsters: { id: string; stats: StatBlock }[];
  spells: Spell[];
}

export interface StoredBook {
  copy: BookCopy;
  listings: Listing[];
  spells(): Spell[];
  stats(id: string): StatBlock | undefined;
}

export function encodeBook({ copy, monsters, spells }: BookContents): Promise<Buffer> {
  const head = { version: fileVersion, copy, listings: monsters.map(listingOf) };
  const lines = [head, spells, ...monsters.map(({ stats }) => stats)];
  return promisify(gzip)(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}

/** Throws if the bytes are damaged, or of another version. */
export async function decodeBook(bytes: Buffer): Promise<StoredBook> {
  const text = await promisify(gunzip)(bytes, { chunkSize: 2 ** 20 });
  function line<T>(number: number): T {
    let start = 0;
    for (let passed = 0; passed < number; passed++) start = text.indexOf(10, start) + 1;
    return JSON.parse(text.toString('utf8', start, text.indexOf(10, start)));
  }
  const { version, copy, listings } = line<StoredBook & { version: number }>(0);
  if (version !== fileVersion) throw new Error(`A book of version ${version}`);
  let spells: Spell[] | undefined;
  return {
    copy,
    listings,
    spells: () => (spells ??= line<Spell[]>(1)),
    stats(id) {
      const at = listings.findIndex((listing) => listing.id === id);
      return at < 0 ? undefined : line(at + 2);
    },
  };
}
