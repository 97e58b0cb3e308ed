import type { Listing } from '@shared/ipc/library';
import { crText } from '@shared/rules/challenge';
import { catalog } from '../../library/catalog.svelte';
import { toast } from '../../ui/toasts.svelte';
import { inLatin } from '../grammar/latin';

export const mostCreaturesShown = 7;

export const loadCreatures = (): void =>
  void catalog.load().catch((error: Error) => toast(error.message, { fault: true }));

/** Stat blocks by name, with those of one type first where a spell or a form calls for it. */
export function findCreatures(query: string, type?: string): Listing[] {
  const limit = mostCreaturesShown;
  const fitting = type ? catalog.search(query, { limit, filters: { type } }) : [];
  const found = [...new Set([...fitting, ...catalog.search(query, { limit })])].slice(0, limit);
  return found.length || inLatin(query) === query ? found : findCreatures(inLatin(query), type);
}

export const noteOn = ({ cr, type, maxHp, ac, source }: Listing): string =>
  [cr !== null && `CR ${crText(cr)}`, type, `${maxHp} HP`, `AC ${ac}`, source]
    .filter(Boolean)
    .join(' · ');
