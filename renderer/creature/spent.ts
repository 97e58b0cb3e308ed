import type { Creature } from '@shared/schema/creature';
import type { Feature } from '@shared/schema/stat-block';
import { run } from '../current.svelte';

export const setSpent = (creature: Creature, changes: Partial<Creature['spent']>) =>
  run({
    type: 'editCreature',
    creatureId: creature.id,
    changes: { spent: { ...creature.spent, ...changes } },
  });

export const featureSpent = ({ spent }: Creature, { name }: Feature, used: number) => ({
  features: [
    ...spent.features.filter((other) => other !== name),
    ...Array<string>(used).fill(name),
  ],
});
