import { turnsPerMinute } from '@shared/clock';
import { chanceOf, saveTest } from '@shared/rules/d20';
import type { Condition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import { endConditions, passRounds, wearOff } from '../combat/condition-ends';
import { rollD20 } from '../core/d20';
import { injuriesDue, rollRecoverySaves } from '../house-rules/effect-duration/recovery-saves';
import { catchBreath } from '../combat/features';
import type { Scene } from '../core/draft';

/** The save that would end a condition, if there is one that can be passed. */
function escapeFrom(scene: Scene, creature: Creature, { ends }: Condition) {
  if (ends?.until !== 'save') return null;
  const test = saveTest(creature, scene.rules, ends.ability);
  return chanceOf(test, ends.dc) > 0 ? { test, dc: ends.dc } : null;
}

const canStandUp = (creature: Creature, { name, ends }: Condition): boolean =>
  name === 'prone' && !ends && creature.hp > 0;

/** How many minutes can go by before one in which it rolls, wakes or sheds a condition. */
function quietMinutes(scene: Scene, creature: Creature): number {
  if (injuriesDue(scene, creature, 'turn', 'minute').length > 0) return 0;
  let quiet = (creature.stable?.wakesAt ?? Infinity) - scene.campaign.clock - 1;
  for (const condition of creature.conditions) {
    if (canStandUp(creature, condition) || escapeFrom(scene, creature, condition)) return 0;
    if (condition.ends?.until === 'save' && condition.ends.rounds) return 0;
    if (condition.ends?.until === 'countdown')
      quiet = Math.min(quiet, Math.floor((condition.ends.left - 1) / turnsPerMinute));
  }
  return Math.max(0, quiet);
}

function passMinute(scene: Scene, creature: Creature): void {
  for (let turn = 0; turn < turnsPerMinute; turn++) {
    passRounds(scene, creature.id, 1);
    wearOff(scene, creature);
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

/** Minute by minute while anything can happen, and in jumps between. */
export function passMinutes(scene: Scene, creatures: Creature[], minutes: number): void {
  const end = scene.campaign.clock + minutes;
  creatures.forEach(catchBreath);
  let unsettled = creatures;
  while (scene.campaign.clock < end) {
    const quiet = unsettled.map((creature) => quietMinutes(scene, creature));
    const jump = quiet.reduce((a, b) => Math.min(a, b), end - scene.campaign.clock);
    unsettled = unsettled.filter((_, index) => quiet[index] !== Infinity);
    scene.campaign.clock += jump || 1;
    for (const creature of unsettled)
      if (jump) passRounds(scene, creature.id, jump * turnsPerMinute);
      else passMinute(scene, creature);
  }
}
