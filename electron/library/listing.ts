import type { Listing } from '@shared/ipc/library';
import { raisedCr } from '@shared/rules/challenge';
import type { Entry } from '../store/library';

export function listingOf({ id, stats }: Entry): Listing {
  const { name, kind, type, source, maxHp, ac } = stats;
  return { id, name, kind, cr: raisedCr(stats), type, source, maxHp, ac };
}
