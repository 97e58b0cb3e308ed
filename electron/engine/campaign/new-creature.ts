import type { Creature } from '@shared/schema/creature';
import type { StatBlock } from '@shared/schema/stat-block';
import type { Draft } from '../core/draft';

export const nothingSpent = (): Creature['spent'] => ({
  hitDice: [],
  slots: [],
  features: [],
  legendaryActions: 0,
  recovery: 0,
  triggers: [],
});

/** Adds an unhurt creature to the campaign, in no encounter. */
export function newCreature(
  draft: Draft,
  stats: StatBlock,
  given: Partial<Creature> = {},
): Creature {
  const creature: Creature = {
    stats,
    copy: null,
    publicCopy: null,
    alias: '',
    hidden: false,
    ally: false,
    concealing: false,
    lair: false,
    benched: false,
    hp: stats.maxHp,
    tempHp: 0,
    maxHpChange: 0,
    makesDeathSaves: stats.kind !== 'monster',
    deathSaves: { successes: 0, failures: 0 },
    stable: null,
    dead: null,
    injuries: [],
    chartInjuries: [],
    conditions: [],
    exhaustion: 0,
    concentration: null,
    spent: nothingSpent(),
    downtimeDays: 0,
    shown: null,
    ...given,
    id: draft.newId('c'),
    seats: {},
  };
  draft.unreconciled.add(creature.id);
  return draft.put('creatures', creature);
}
