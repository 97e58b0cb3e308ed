import type { CommandOf } from '@shared/schema/command';
import type { NewCondition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import type { Hit } from '@shared/schema/hit';

type Commands = CommandOf<'together'>['commands'];

interface Details {
  ending: boolean;
  /** What it concentrates on, and for how long at most. */
  spell: string;
  rounds: number | undefined;
  save: Hit['save'];
}

/** Gives or ends a condition, or one of the states that the DM thinks of as one. */
export function commandsFor(
  targets: Creature[],
  condition: NewCondition,
  { ending, spell, rounds, save }: Details,
): Commands {
  const { name } = condition;
  if (name === 'concentrating')
    return targets.map(({ id }) => ({
      type: 'concentrate',
      creatureId: id,
      on: ending ? null : spell,
      rounds,
    }));
  if (name === 'exhaustion')
    return targets.map(({ id }) => ({
      type: 'changeExhaustion',
      creatureId: id,
      by: ending ? -1 : 1,
    }));
  if (ending)
    return targets.flatMap(({ id: creatureId, conditions }) =>
      conditions
        .filter((held) => held.name === name && !held.casting)
        .map(({ id }) => ({ type: 'removeCondition' as const, creatureId, conditionId: id })),
    );
  if (name === 'stable') return targets.map(({ id }) => ({ type: 'stabilise', creatureId: id }));
  return [{ type: 'addCondition', targetIds: targets.map(({ id }) => id), condition, save }];
}
