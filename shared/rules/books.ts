import type { Rules } from '../schema/rules';
import { isSrd } from '../srd';
import { books, builtInBook } from '../tables/books';
import type { Book } from '../tables/books';

export type BookChoice = Pick<Rules, 'edition' | 'books'>;

/** The book that a library entry comes from. None for the DM's own. */
export const bookOf = (id: string): Book | undefined =>
  isSrd(id) ? builtInBook : books.find(({ key }) => id.startsWith(`book.${key}.`));

/** The books that a campaign uses, those of its edition first. */
export function chosenBooks({ edition, books: keys }: BookChoice): Book[] {
  const isOther = (book: Book) => Number(book.edition !== edition);
  return books
    .filter(({ key }) => keys?.includes(key) ?? true)
    .sort((a, b) => isOther(a) - isOther(b));
}
