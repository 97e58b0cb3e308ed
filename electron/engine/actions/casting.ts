import { Refusal } from '@shared/refusal';
import { stepsOfSpell } from '@shared/rules/actions/plan';
import { costOfSpell, namesItsSpell, spellBar } from '@shared/rules/actions/spells';
import { nameOf } from '@shared/rules/names';
import type { Activity } from '@shared/schema/activity';
import type { Casting } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { PreparedSpell } from '@shared/schema/use';
import { ordinal } from '@shared/words';
import { spendReaction } from '../combat/reactions';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import {
  beginConcentration,
  endConcentration,
  holdCasting,
  requireConcentration,
} from '../effects/concentration';
import { cureByNamedSpell } from '../house-rules/tables/mending';
import { requireAble, spendFeature } from './features';
import { isSustained } from './lasting';
import { queueSteps } from './steps';

export function payForSpell(draft: Draft, caster: Creature, spell: PreparedSpell): void {
  const bar = spellBar(caster, spell);
  if (bar) throw new Refusal(`${nameOf(caster)} ${bar}.`);
  const cost = costOfSpell(caster, spell);
  if (cost && 'use' in cost) caster.spent.features.push(cost.use);
  else if (cost)
    caster.spent.slots = caster.stats.spellSlots.map(
      (_, at) => (caster.spent.slots[at] ?? 0) + Number(at === cost.slot - 1),
    );
  if (spell.time === 'reaction') spendReaction(draft, caster);
}

/** Spends what a casting costs, and returns the way of casting that was chosen. */
export function payForCasting(
  draft: Draft,
  caster: Creature,
  { spell, index, choice = 0 }: Casting,
): Activity | undefined {
  const feature = caster.stats.features[index ?? -1];
  const activity = spell.activities[choice];
  if (!activity && choice) throw new Refusal(`${spell.name} has no such choice.`);
  if (feature) spendFeature(draft, caster, feature);
  else requireAble(draft, caster);
  if (!feature || !namesItsSpell(caster.stats, feature)) payForSpell(draft, caster, spell);
  return activity;
}

/**
 * Ends any earlier concentration. A spell that leaves effects on creatures starts its own with the
 * first of them, so that one which everybody shrugs off is over at once.
 */
export function beginSpell(
  draft: Draft,
  caster: Creature,
  spell: PreparedSpell,
  activity: Activity | undefined,
): void {
  const level = spell.slot ? `${ordinal(spell.slot)} level` : undefined;
  draft.tell(caster, 'plain', `casts ${spell.name}`, level);
  if (!spell.concentration) return;
  requireConcentration(draft, caster);
  endConcentration(draft, caster);
  if ([...(activity?.effects ?? []), ...(activity?.save?.effects ?? [])].some(isSustained)) return;
  beginConcentration(draft, caster, spell.name);
  holdCasting(
    draft,
    caster,
    spell.name,
    spell.rounds ? { until: 'rounds', rounds: spell.rounds } : undefined,
  );
}

const planOf = (userId: string, spell: PreparedSpell, activity: Activity) =>
  stepsOfSpell(spell, activity).map((step) => ({ ...step, userId }));

export const castingCommands = {
  cast(draft, { creatureId: userId, spell, index, choice = 0, ...given }) {
    const caster = draft.creature(userId);
    const activity = payForCasting(draft, caster, { spell, index, choice });
    beginSpell(draft, caster, spell, activity);
    cureByNamedSpell(draft, given.targetIds, spell.name);
    if (activity) queueSteps(draft, planOf(userId, spell, activity), given);
    return `${nameOf(caster)}’s ${spell.name}`;
  },

  castAgain(draft, { creatureId: userId, conditionId, choice = 0, ...given }) {
    const caster = draft.creature(userId);
    const {
      name = '',
      again,
      sustained,
    } = caster.conditions.find(({ id }) => id === conditionId) ?? {};
    const activity = again?.activities[choice];
    if (!activity) throw new Refusal('That spell has ended.');
    if (activity.again === 'action' || activity.again === 'bonus') requireAble(draft, caster);
    const spell: PreparedSpell = {
      name,
      slot: again.slot,
      time: 'action',
      concentration: !!sustained,
      activities: [],
    };
    if (!activity.attack) draft.tell(caster, 'plain', `’s ${name} takes effect`);
    queueSteps(draft, planOf(userId, spell, activity), given);
    return `${nameOf(caster)}’s ${name}`;
  },
} satisfies Partial<Commands>;
