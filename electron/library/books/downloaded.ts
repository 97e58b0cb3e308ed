import type { Listing } from '@shared/ipc/library';
import { bookOf } from '@shared/rules/books';
import type { StatBlock } from '@shared/schema/stat-block';
import { books } from '@shared/tables/books';
import { dataFolder } from '../../store/data-folder';
import { BookStore } from './book-store';

export const bookStore = new BookStore(dataFolder());

export const listingsIn = async (key: string): Promise<Listing[]> =>
  (await bookStore.get(key)).book?.listings ?? [];

export const bookListings = async (): Promise<Listing[]> =>
  (await Promise.all(books.map(({ key }) => listingsIn(key)))).flat();

export const bookMonster = async (id: string): Promise<StatBlock | undefined> =>
  (await bookStore.get(bookOf(id)?.key ?? '')).book?.stats(id);
