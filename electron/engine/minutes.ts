import { turnsPerMinute } from '@shared/clock';
import { chanceOf, saveTest } from '@shared/rules/d20';
import type { Condition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import { endConditions, passRound } from './condition-ends';
import { rollD20 } from './d20';
import { injuriesDue, rollRecoverySaves } from './effect-duration/recovery-saves';
import type { Scene } from './scene';

/** The save that would end a condition, if there is one that can be passed. */
function escapeFrom(scene: Scene, creature: Creature, { ends }: Condition) {
  if (ends?.until !== 'save') return null;
  const test = saveTest(creature, scene.rules, ends.ability);
  return chanceOf(test, ends.dc) > 0 ? { test, dc: ends.dc } : null;
}

const canStandUp = (creature: Creature, { name, ends }: Condition): boolean =>
  name === 'prone' && !ends && creature.hp > 0;

/** Whether a minute can change anything about it. */
const isUnsettled = (scene: Scene, creature: Creature): boolean =>
  !creature.dead &&
  (creature.hp === 0 ||
    creature.conditions.some(
      (condition) =>
        condition.ends?.until === 'countdown' ||
        canStandUp(creature, condition) ||
        escapeFrom(scene, creature, condition),
    ) ||
    injuriesDue(scene, creature, 'turn').length > 0 ||
    injuriesDue(scene, creature, 'minute').length > 0);

function passMinute(scene: Scene, creature: Creature): void {
  for (let turn = 0; turn < turnsPerMinute; turn++) {
    passRound(scene, creature.id);
    for (const condition of creature.conditions) {
      const escape = escapeFrom(scene, creature, condition);
      if (escape && rollD20(scene, escape.test).total >= escape.dc)
        endConditions(scene, creature, ({ id }) => id === condition.id);
    }
    rollRecoverySaves(scene, creature, 'turn');
  }
  rollRecoverySaves(scene, creature, 'minute');
  if ((creature.stable?.wakesAt ?? Infinity) <= scene.campaign.clock) {
    creature.hp = 1;
    creature.stable = null;
    scene.tell(creature, 'mend', 'comes round with 1 HP');
  }
  creature.conditions = creature.conditions.filter((each) => !canStandUp(creature, each));
}

/** Minute by minute while anything can happen, and then in one jump. */
export function passMinutes(scene: Scene, creatures: Creature[], minutes: number): void {
  const end = scene.campaign.clock + minutes;
  let unsettled = creatures;
  while (scene.campaign.clock < end) {
    unsettled = unsettled.filter((creature) => isUnsettled(scene, creature));
    scene.campaign.clock = unsettled.length > 0 ? scene.campaign.clock + 1 : end;
    for (const creature of unsettled) passMinute(scene, creature);
  }
}
