import type { ParseError } from 'papaparse';
import { Refusal } from '@shared/refusal';

/** An open quotation mark would make one cell of all the rows after it. */
export function refuseOpenQuote(errors: ParseError[]): void {
  const open = errors.find(({ code }) => code === 'MissingQuotes');
  if (open)
    throw new Refusal(
      `A quotation mark in row ${(open.row ?? 0) + 1} is never closed. The file may be cut short.`,
    );
}
