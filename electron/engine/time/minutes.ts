import { turnsPerMinute } from '@shared/clock';
import { averageOf } from '@shared/dice';
import { canPass, saveTest } from '@shared/rules/combat/d20';
import { influencesOn, ofKind } from '@shared/rules/effects/influences';
import { maxHpOf } from '@shared/rules/injuries/levels';
import { threatsOfCondition } from '@shared/rules/questions';
import type { Condition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import { refreshRoundUses } from '../actions/features';
import { heal } from '../combat/healing';
import { rollD20 } from '../core/d20';
import type { Draft } from '../core/draft';
import { endConditions, passRounds, wearOff } from '../effects/condition-ends';
import { injuriesDue, rollRecoverySaves } from '../house-rules/effect-duration/recovery-saves';
import { waitOut } from '../house-rules/tables/mending';

/** The save that would end a condition, if there is one that can be passed. */
function escapeFrom(draft: Draft, creature: Creature, condition: Condition) {
  const { ends } = condition;
  if (ends?.until !== 'save') return null;
  const test = saveTest(draft.campaign, creature, ends.ability, {
    against: threatsOfCondition(condition),
  });
  return canPass(test, ends.dc) ? { test, dc: ends.dc } : null;
}

const canStandUp = (creature: Creature, { name, ends }: Condition): boolean =>
  name === 'prone' && !ends && creature.hp > 0;

/** How many minutes can go by before one in which it rolls, wakes or sheds a condition. */
function quietMinutes(draft: Draft, creature: Creature, care?: number): number {
  if (injuriesDue(draft, creature, ['turn', 'minute'], care).length > 0) return 0;
  let quiet = (creature.stable?.wakesAt ?? Infinity) - draft.campaign.clock - 1;
  for (const condition of creature.conditions) {
    if (canStandUp(creature, condition) || escapeFrom(draft, creature, condition)) return 0;
    if (condition.ends?.until === 'save' && condition.ends.rounds) return 0;
    if (condition.ends?.until === 'countdown')
      quiet = Math.min(quiet, Math.floor((condition.ends.left - 1) / turnsPerMinute));
  }
  return Math.max(0, quiet);
}

function passMinute(draft: Draft, creature: Creature, care?: number): void {
  for (let turn = 0; turn < turnsPerMinute; turn++) {
    passRounds(draft, creature.id, 1);
    wearOff(draft, creature);
    for (const condition of creature.conditions) {
      const escape = escapeFrom(draft, creature, condition);
      if (escape && rollD20(draft, escape.test).total >= escape.dc)
        endConditions(draft, creature, ({ id }) => id === condition.id);
    }
    rollRecoverySaves(draft, creature, 'turn', care);
  }
  rollRecoverySaves(draft, creature, 'minute', care);
  if ((creature.stable?.wakesAt ?? Infinity) <= draft.campaign.clock) {
    creature.hp = 1;
    creature.stable = null;
    draft.tell(creature, 'mend', 'comes round with 1 HP');
  }
  creature.conditions = creature.conditions.filter((each) => !canStandUp(creature, each));
}

function regenerateFor(draft: Draft, creature: Creature, minutes: number): void {
  const [regeneration] = ofKind(influencesOn(creature, draft.rules), 'regenerate');
  if (!regeneration || creature.hp >= maxHpOf(creature, draft.rules)) return;
  const amount = averageOf(regeneration.modifier.dice) * turnsPerMinute * minutes;
  heal(draft, creature, { amount, detail: regeneration.from.name });
}

/** Minute by minute while anything can happen, and in jumps between. */
export function passMinutes(
  draft: Draft,
  creatures: Creature[],
  minutes: number,
  care?: number,
): void {
  const end = draft.campaign.clock + minutes;
  creatures.forEach(refreshRoundUses);
  for (const creature of creatures) regenerateFor(draft, creature, minutes);
  let unsettled = creatures;
  while (draft.campaign.clock < end) {
    const quiet = unsettled.map((creature) => quietMinutes(draft, creature, care));
    const jump = quiet.reduce((a, b) => Math.min(a, b), end - draft.campaign.clock);
    unsettled = unsettled.filter((_, index) => quiet[index] !== Infinity);
    draft.campaign.clock += jump || 1;
    for (const creature of unsettled)
      if (jump) passRounds(draft, creature.id, jump * turnsPerMinute);
      else passMinute(draft, creature, care);
  }
  for (const creature of creatures) waitOut(draft, creature, 'day', minutes);
}
