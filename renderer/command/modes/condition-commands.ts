import type { CommandOf } from '@shared/schema/command';
import type { NewCondition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import { deadlyExhaustion } from '@shared/tables/editions';

type Commands = CommandOf<'together'>['commands'];

/** Gives or ends a condition, or one of the states that the DM thinks of as one. */
export function commandsFor(
  targets: Creature[],
  condition: NewCondition,
  { ending, spell }: { ending: boolean; spell: string },
): Commands {
  const { name } = condition;
  if (name === 'concentrating')
    return targets.map(({ id }) => ({
      type: 'concentrate',
      creatureId: id,
      on: ending ? null : spell,
    }));
  if (name === 'exhaustion')
    return targets.map(({ id, exhaustion: level }) => {
      const exhaustion = ending ? Math.max(0, level - 1) : Math.min(deadlyExhaustion, level + 1);
      return { type: 'editCreature', creatureId: id, changes: { exhaustion } };
    });
  if (ending)
    return targets.flatMap(({ id: creatureId, conditions }) =>
      conditions
        .filter((held) => held.name === name)
        .map(({ id }) => ({ type: 'removeCondition' as const, creatureId, conditionId: id })),
    );
  if (name === 'stable') return targets.map(({ id }) => ({ type: 'stabilise', creatureId: id }));
  return [{ type: 'addCondition', targetIds: targets.map(({ id }) => id), condition }];
}
