import { unhurt } from '@shared/rules/unhurt';
import type { Creature } from '@shared/schema/creature';
import type { StatBlock } from '@shared/schema/stat-block';
import type { Draft } from '../core/draft';

/** Adds an unhurt creature to the campaign, in no encounter. */
export function newCreature(
  draft: Draft,
  stats: StatBlock,
  given: Partial<Creature> = {},
): Creature {
  const creature: Creature = { ...unhurt(stats), ...given, id: draft.newId('c'), seats: {} };
  draft.unreconciled.add(creature.id);
  return draft.put('creatures', creature);
}
