import { remembered } from '../remembered';

/**
 * The ids of the records that a Draft has put in one of a campaign's collections. Only those can
 * change while the collection stays the same object, so whatever is remembered of it must look at
 * them afresh.
 */
export const editedIn = remembered((_collection: object) => new Set<string>());
