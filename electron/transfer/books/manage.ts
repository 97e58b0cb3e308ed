import type { BookState } from '@shared/ipc/books';
import { Refusal } from '@shared/refusal';
import { books } from '@shared/tables/books';
import { send } from '../../shell/ipc';
import { serviceAddress } from './address';
import { announceStatBlocks } from '../../library/announce';
import { encodeBook } from '../../library/books/book-file';
import { bookStore, listingsIn } from '../../library/books/downloaded';

// Downloads, updates and removes books, and keeps the window told.

const downloads = new Map<string, AbortController>();
const doings = new Map<string, Omit<BookState, 'copy'>>();
const removed = new Map<string, Buffer | undefined>();

async function stateOf(key: string): Promise<BookState> {
  const { book, damaged } = await bookStore.get(key);
  const fault = damaged && 'The copy on this computer cannot be read. Download it again.';
  return { copy: book?.copy, fault, ...doings.get(key) };
}

async function tell(key: string, doing: Omit<BookState, 'copy'> = {}): Promise<void> {
  doings.set(key, doing);
  send('dm', 'books.changed', { key, state: await stateOf(key) });
}

async function changing(key: string, change: () => Promise<unknown>): Promise<void> {
  const before = await listingsIn(key);
  await change();
  announceStatBlocks(
    await listingsIn(key),
    before.map(({ id }) => id),
  );
  await tell(key);
}

export const list = async (): Promise<Record<string, BookState>> =>
  Object.fromEntries(await Promise.all(books.map(async ({ key }) => [key, await stateOf(key)])));

export async function download(key: string): Promise<boolean> {
  const book = books.find((each) => each.key === key);
  if (!book || downloads.has(key)) return false;
  const control = new AbortController();
  const { signal } = control;
  downloads.set(key, control);
  try {
    await tell(key, { progress: { what: 'monsters', done: 0, total: 0 } });
    const { downloadBook } = await import('./download');
    const contents = await downloadBook(book, serviceAddress(), {
      signal,
      onProgress: (progress) => void tell(key, { progress }),
    });
    await changing(key, async () => bookStore.save(key, await encodeBook(contents)));
    return true;
  } catch (error) {
    const isExplained = error instanceof Refusal && !signal.aborted;
    const outcome = (await bookStore.get(key)).book
      ? 'Your copy is as it was.'
      : 'Nothing was stored.';
    await tell(key, isExplained ? { fault: `${error.message} ${outcome}` } : {});
    if (signal.aborted) return false;
    throw error;
  } finally {
    downloads.delete(key);
  }
}

export const cancel = (key: string): void => downloads.get(key)?.abort();

export function remove(key: string): Promise<void> {
  cancel(key);
  return changing(key, async () =>
    removed.set(key, (await bookStore.remove(key)) ?? removed.get(key)),
  );
}

export async function restore(key: string): Promise<void> {
  const bytes = removed.get(key);
  if (bytes && !(await bookStore.get(key)).book)
    await changing(key, () => bookStore.save(key, bytes));
}
