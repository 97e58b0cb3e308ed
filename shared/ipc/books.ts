import * as v from 'valibot';
import { books, builtInBook } from '../tables/books';
import { request } from './request';

/** A book as it was downloaded. The publisher and licence are Open5e's words. */
export interface BookCopy {
  publisher: string;
  licence: string;
  downloadedAt: number;
  monsters: number;
  spells: number;
  skipped: { name: string; reason: string }[];
}

export interface BookProgress {
  what: 'monsters' | 'spells';
  done: number;
  /** 0 until it is known. */
  total: number;
  /** Why it is waiting to try again. */
  setback?: string;
}

export interface BookState {
  copy?: BookCopy | undefined;
  progress?: BookProgress | undefined;
  /** Why the last download failed, or that the copy is damaged. */
  fault?: string | undefined;
}

const BookKey = v.picklist(books.filter((book) => book !== builtInBook).map(({ key }) => key));

export const bookRequests = {
  /** By key. */
  'books.list': request<Record<string, BookState>>()(v.void()),
  /** The only request that uses the internet. Replies false when it was cancelled. */
  'books.download': request<boolean>()(BookKey),
  'books.cancel': request<void>()(BookKey),
  'books.remove': request<void>()(BookKey),
  /** Brings back a book that was removed since the app was opened. */
  'books.restore': request<void>()(BookKey),
};

export interface BookEvents {
  'books.changed': { key: string; state: BookState };
}
