import { hash } from 'node:crypto';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { BookCopy, BookProgress } from '@shared/ipc/books';
import { Refusal } from '@shared/refusal';
import type { Book } from '@shared/tables/books';
import { joined } from '../formats/common/foreign-value';
import type { ForeignValue } from '../formats/common/foreign-value';
import { clip, statBlockOf } from '../formats/common/stat-block-text';
import { readOpen5eV2 } from '../formats/open5e/monster';
import { readOpen5eSpell } from '../formats/open5e/spell';
import type { BookContents } from '../../library/books/book-file';
import { Connection, usualLimits } from './connection';

interface Watch {
  signal: AbortSignal;
  onProgress: (progress: BookProgress) => void;
}

async function creditsOf(connection: Connection, book: Book) {
  for await (const { records } of connection.pages('documents/')) {
    const document = records.find((record) => record.text('key') === book.key);
    if (!document) continue;
    const licences = joined(document.list('licenses').map((licence) => licence.text('name')));
    return {
      publisher: clip(document.text('publisher.name') || book.publisher, 200),
      licence: clip(licences || book.licence, 200),
    };
  }
  throw new Refusal('Open5e no longer lists this book.');
}

/** The whole of a book, or a refusal. It stores nothing. */
export async function downloadBook(
  book: Book,
  service: URL,
  { signal, onProgress }: Watch,
  limits = usualLimits,
): Promise<BookContents> {
  let progress: BookProgress = { what: 'monsters', done: 0, total: 0 };
  const onSetback = (setback: string) => onProgress({ ...progress, setback });
  const connection = new Connection(service, { signal, onSetback }, limits);
  const skipped: BookCopy['skipped'] = [];

  async function list<T>(
    path: string,
    what: BookProgress['what'],
    read: (record: ForeignValue, key: string) => T,
  ) {
    const found: T[] = [];
    const keys = new Set<string>();
    for await (const { records, total } of connection.pages(`${path}/?document__key=${book.key}`)) {
      for (const record of records) {
        const key = record.text('key', 'name');
        if ((record.text('document.key') || book.key) !== book.key)
          throw new Refusal(`Open5e sent the ${what} of another book.`);
        if (keys.has(key)) continue;
        keys.add(key);
        try {
          found.push(read(record, key));
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          skipped.push({ name: clip(record.text('name', 'key'), 200), reason: error.message });
        }
        await yieldToOthers();
      }
      onProgress((progress = { what, done: keys.size, total }));
    }
    if (keys.size < progress.total)
      throw new Refusal(`Open5e sent only ${keys.size} of the book’s ${progress.total} ${what}.`);
    return found;
  }

  const credits = await creditsOf(connection, book);
  const monsters = await list('creatures', 'monsters', (record, key) => ({
    // The same after an update, so that the window keeps its place.
    id: `book.${book.key}.${hash('sha256', key).slice(0, 16)}`,
    stats: statBlockOf({ ...readOpen5eV2(record), source: book.title }),
  }));
  if (!monsters.length) throw new Refusal('Open5e sent no monster that could be read.');
  const spells = await list('spells', 'spells', readOpen5eSpell);
  signal.throwIfAborted();
  const counts = { monsters: monsters.length, spells: spells.length };
  return { copy: { ...credits, ...counts, skipped, downloadedAt: Date.now() }, monsters, spells };
}
