import { nameOf } from '@shared/rules/names';
import { listed } from '@shared/words';
import type { Draft } from './draft';

/** For the name of an undo step: one or two names, or a count. */
export const namesOf = (draft: Draft, ids: string[]): string =>
  ids.length > 2 ? `${ids.length} creatures` : listed(ids.map((id) => nameOf(draft.creature(id))));
