import type { Creature } from '@shared/schema/creature';
import { run } from '../table.svelte';

export const setSpent = (creature: Creature, changes: Partial<Creature['spent']>) =>
  run({
    type: 'editCreature',
    creatureId: creature.id,
    changes: { spent: { ...creature.spent, ...changes } },
  });
