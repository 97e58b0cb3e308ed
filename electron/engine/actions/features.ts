import { isUnread } from '@shared/prose/activities/read-activities';
import { Refusal } from '@shared/refusal';
import { activitiesIn, needsTarget, stepsOfFeature } from '@shared/rules/actions/plan';
import type { Planned } from '@shared/rules/actions/plan';
import { findCondition, influencesOn } from '@shared/rules/effects/influences';
import { canJoinIn } from '@shared/rules/encounter/groups';
import { legendaryBar } from '@shared/rules/encounter/legendary';
import { nameOf } from '@shared/rules/names';
import { runningFightOf } from '@shared/rules/roster';
import { poolOf, usesLeft } from '@shared/rules/uses';
import type { Creature } from '@shared/schema/creature';
import type { Feature } from '@shared/schema/stat-block';
import { spendReaction } from '../combat/reactions';
import type { Draft } from '../core/draft';
import type { Commands, QuestionRules } from '../core/handlers';
import { beginSpell } from './casting';
import { queueSteps } from './steps';

export function requireAble(draft: Draft, creature: Creature): void {
  if (creature.dead) throw new Refusal(`${nameOf(creature)} is dead.`);
  const helpless = findCondition(influencesOn(creature, draft.rules), 'incapacitated');
  if (helpless) throw new Refusal(`${nameOf(creature)} cannot act: ${helpless.from.name}.`);
}

export function spendFeature(draft: Draft, creature: Creature, feature: Feature): void {
  const name = nameOf(creature);
  // A trait may work whatever state its owner is in, or because it has died.
  if (feature.section !== 'trait') requireAble(draft, creature);
  if (usesLeft(creature, feature) === 0) {
    const recharges = feature.limit?.per === 'recharge';
    throw new Refusal(`${feature.name} ${recharges ? 'has not recharged' : 'has no uses left'}.`);
  }
  if (feature.limit) creature.spent.features.push(feature.name);
  if (feature.section === 'reaction') spendReaction(draft, creature);
  if (feature.section !== 'legendary') return;

  const fight = runningFightOf(draft.campaign);
  const bar = fight && legendaryBar(creature, fight, draft.rules);
  if (bar) throw new Refusal(`${name} ${bar}.`);
  creature.spent.legendaryActions += feature.cost ?? 1;
  if (creature.spent.legendaryActions > creature.stats.legendaryActions)
    throw new Refusal(`${name} has too few legendary actions left this round.`);
}

export function restoreFeatures(creature: Creature, restored: (feature: Feature) => boolean): void {
  const names = creature.stats.features.filter(restored).map(({ name }) => name);
  creature.spent.features = creature.spent.features.filter((name) => !names.includes(name));
}

/** Out of a fight, what comes back from round to round is back within a minute. */
export function refreshRoundUses(creature: Creature): void {
  creature.spent.legendaryActions = 0;
  if (creature.spent.features.length > 0)
    restoreFeatures(creature, ({ limit }) => limit?.per === 'recharge');
}

/** The start of its turn: a d6 for each feature that waits to recharge. */
export function callRecharges(draft: Draft, creature: Creature): void {
  for (const feature of creature.stats.features)
    if (feature.limit?.per === 'recharge' && usesLeft(creature, feature) === 0)
      draft.raise({ kind: 'recharge', creatureId: creature.id, feature: feature.name });
}

export const featureQuestions = {
  recharge: {
    roller: 'dice',
    stands: (_scene, creature, { feature }) => creature.spent.features.includes(feature),
    settle(draft, creature, { feature }) {
      const limit = creature.stats.features.find(({ name }) => name === feature)?.limit;
      const face = draft.dice.roll(6);
      const back = limit?.per === 'recharge' && face >= limit.from;
      const words = `’s ${feature} ${back ? 'recharges' : 'does not recharge'}`;
      draft.tell(creature, 'plain', words, `d6: ${face}`);
      if (!back) return;
      restoreFeatures(creature, ({ name }) => name === feature);
      draft.notify('reminder', creature, `${nameOf(creature)}${words}.`);
    },
  },
} satisfies Partial<QuestionRules>;

const withCount = <T>(list: T[], item: T, count: number): T[] => [
  ...list.filter((other) => other !== item),
  ...Array<T>(count).fill(item),
];

export const featureCommands = {
  setUses(draft, { creatureId, pool, left }) {
    const creature = draft.creature(creatureId);
    const { spent, stats } = creature;
    const used = Math.max(0, poolOf(creature, pool).count - left);
    if (typeof pool === 'string') spent[pool] = used;
    else if ('slot' in pool)
      spent.slots = stats.spellSlots.map((_, at) =>
        at === pool.slot - 1 ? used : (spent.slots[at] ?? 0),
      );
    else if ('hitDie' in pool) spent.hitDice = withCount(spent.hitDice, pool.hitDie, used);
    else spent.features = withCount(spent.features, pool.feature, used);
    return `editing ${nameOf(creature)}`;
  },

  useFeature(draft, given) {
    const { creatureId, withIds = [], index, choice = 0, preferred, grapples, spells } = given;
    const leader = draft.creature(creatureId);
    const { name } = leader.stats.features[index] ?? {};
    if (!name) throw new Refusal(`${nameOf(leader)} has no such feature.`);
    const rollCount = (dice: string) => draft.dice.formula(dice).total;
    const plan: (Planned & { userId: string })[] = [];
    for (const userId of withIds.length ? new Set([creatureId, ...withIds]) : [creatureId]) {
      const user = draft.creature(userId);
      const feature = user.stats.features[index];
      // A copy that cannot join in is left out.
      if (feature?.name !== name || (user !== leader && !canJoinIn(user, feature, draft.rules)))
        continue;
      const activity = activitiesIn(user.stats, feature)[choice];
      if (!activity && choice) throw new Refusal(`${name} has no such choice.`);
      if (!activity && isUnread(user.stats, feature))
        throw new Refusal(
          `${name} was not understood, so nothing is spent. Correct it in the stat block.`,
        );
      spendFeature(draft, user, feature);
      const steps = activity
        ? stepsOfFeature(user.stats, feature, activity, { preferred, grapples, spells, rollCount })
        : [];
      const aimed =
        given.targetIds.length > 0 ? steps : steps.filter((step) => !needsTarget(step.activity));
      if (aimed.length === 0) draft.tell(user, 'plain', `uses ${name}`);
      for (const spell of spells ?? [])
        if (aimed.some((step) => step.spell === spell))
          beginSpell(draft, user, spell, spell.activities[0]);
      for (const step of aimed) plan.push({ ...step, userId });
    }
    queueSteps(draft, plan, given);
    return `${withIds.length ? `${withIds.length + 1} × ${leader.stats.name}` : nameOf(leader)}’s ${name}`;
  },
} satisfies Partial<Commands>;
