import type { Listing } from '@shared/ipc/library';
import { bookOf } from '@shared/rules/books';

export interface Filters {
  minCr?: number | undefined;
  maxCr?: number | undefined;
  /** As `familyOf` gives it. */
  type?: string | undefined;
  /** As `sourceOf` gives it. */
  source?: string | undefined;
  /** Leaves out the books. */
  own?: boolean | undefined;
}

/** "humanoid" of "humanoid (goblinoid)". */
export const familyOf = ({ kind, type }: Listing): string =>
  kind === 'character' ? kind : (/\p{L}+/u.exec(type)?.[0].toLowerCase() ?? 'untyped');

export const sourceOf = ({ source }: Listing): string => source || 'Homebrew';

export const fits = (listing: Listing, { minCr, maxCr, type, source, own }: Filters): boolean =>
  (minCr === undefined || (listing.cr !== null && listing.cr >= minCr)) &&
  (maxCr === undefined || (listing.cr !== null && listing.cr <= maxCr)) &&
  (!type || familyOf(listing) === type) &&
  (!source || sourceOf(listing) === source) &&
  !(own && bookOf(listing.id));
