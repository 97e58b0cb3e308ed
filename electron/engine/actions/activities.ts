import { levelDiceOf } from '@shared/rules/combat/attack';
import { findCondition, influencesOn, isImmuneTo } from '@shared/rules/effects/influences';
import { isMakingDeathSaves, levelName } from '@shared/rules/injuries/levels';
import type { Creature } from '@shared/schema/creature';
import type { Step } from '@shared/schema/use';
import { becomeStable, returnToLife } from '../combat/death';
import { heal, healAndShow, rollHealing } from '../combat/healing';
import { dealHit, strike } from '../combat/hits';
import type { Draft } from '../core/draft';
import { endConditions } from '../effects/condition-ends';
import { giveCondition } from '../effects/conditions';
import { attack } from './attack';
import { conditionOf } from './lasting';
import { rollBlow } from './roll-damage';

/** A step as it is played. */
export interface Use extends Step {
  user: Creature;
  stepId: string;
}

const isMagicalHealing = ({ name, activity }: Use): boolean =>
  !activity.attack &&
  (!!activity.magical || /potion|lay on hands|healing (?:touch|hands|light)/i.test(name));

function healTargets(draft: Draft, use: Use, dice: string, temporary?: boolean): void {
  const base = rollHealing(draft, use.amounts?.[0] ?? dice);
  const healOne = (target: Creature) => {
    const row = levelDiceOf(use, target, draft.rules);
    const extra = row && rollHealing(draft, use.amounts?.[1] ?? row.dice);
    const bonus = extra
      ? ` + ${extra.detail || extra.amount} for a ${levelName(row.level, draft.rules)} target`
      : '';
    heal(draft, target, {
      amount: base.amount + (extra?.amount ?? 0),
      highest: base.highest + (extra?.highest ?? 0),
      temporary,
      detail: `${use.name}: ${base.detail || base.amount}${bonus}`,
      spellLevel: use.spell?.slot ?? use.spellLevel ?? (isMagicalHealing(use) ? 0 : undefined),
    });
  };
  const { activity } = use;
  // Healing that comes with a hit leaves the result to that hit.
  if (activity.attack || activity.damage.length || activity.save)
    for (const id of use.targetIds) healOne(draft.creature(id));
  else
    healAndShow(
      draft,
      { name: use.name, byId: use.user.id, working: base.detail },
      use.targetIds,
      healOne,
    );
}

function cure(draft: Draft, target: Creature, names: string[]): void {
  if (target.dead && names.includes('dead')) {
    returnToLife(draft, target);
    draft.tell(target, 'mend', 'is brought back to life');
  }
  if (names.includes('dying') && isMakingDeathSaves(target)) becomeStable(draft, target);
  endConditions(draft, target, ({ name }) => names.includes(name));
}

/** Those whom a roll of hit points reaches, the weakest first. */
function withinPool(draft: Draft, { targetIds, amounts }: Use, dice: string): string[] {
  const { total, text } = draft.dice.formula(amounts?.[0] ?? dice);
  draft.log({ tone: 'plain', text: `Rolled ${total}`, detail: text });
  const wakeful = (creature: Creature) =>
    /undead/i.test(creature.stats.type) ||
    isImmuneTo(creature, draft.rules, 'charmed') ||
    findCondition(influencesOn(creature, draft.rules), 'unconscious');
  let left = total;
  return targetIds
    .map((id) => draft.creature(id))
    .filter((creature) => !wakeful(creature))
    .sort((a, b) => a.hp - b.hp)
    .filter(({ hp }) => (left -= hp) >= 0)
    .map(({ id }) => id);
}

function affect(draft: Draft, use: Use): void {
  const { user, activity } = use;
  const targetIds = activity.pool ? withinPool(draft, use, activity.pool) : use.targetIds;
  const influences = influencesOn(user, draft.rules).filter(
    ({ modifier }) => 'on' in modifier && modifier.on === 'damage',
  );
  // An area is rolled once for all, unless its dice depend on each target's level.
  const groups = use.levelDice?.length ? targetIds.map((id) => [id]) : [targetIds];
  for (const [index, ids] of groups.filter((each) => each.length > 0).entries()) {
    const only = ids.length === 1 && ids[0] ? draft.creature(ids[0]) : null;
    const blow = rollBlow(draft, use, only, { crit: false, influences });
    const hitId = index ? `${use.stepId}.${index}` : use.stepId;
    const hit = { ...blow, hitId, distant: true, targets: ids.map((id) => ({ id })) };
    // With no damage and no save there is nothing to amend.
    if (blow.parts.length || blow.save) dealHit(draft, hit);
    else strike(draft, hit);
  }
}

/** Carries out an activity against its targets. */
export function playActivity(draft: Draft, use: Use): void {
  const { user, name, activity, spell, targetIds } = use;
  const { damage, save, drain, effects = [], cures, heal: healing, tempHp } = activity;
  if (!activity.attack && !spell) draft.tell(user, 'plain', `uses ${activity.label || name}`);
  for (const effect of effects.filter(({ onSelf }) => onSelf))
    giveCondition(draft, user, conditionOf(draft, use, effect));

  if (activity.attack) attack(draft, use, activity.attack);
  else if (damage.length || save || drain || effects.some(({ onSelf }) => !onSelf))
    affect(draft, use);
  if (cures) for (const id of targetIds) cure(draft, draft.creature(id), cures);
  // An attack heals whoever makes it.
  const healed = activity.attack ? { ...use, targetIds: [user.id], amounts: undefined } : use;
  if (healing) healTargets(draft, healed, healing);
  if (tempHp) healTargets(draft, healed, tempHp, true);
}
