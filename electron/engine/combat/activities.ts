import { Refusal } from '@shared/refusal';
import { attackOn, isRanged, levelDiceOf } from '@shared/rules/attack';
import type { Swing } from '@shared/rules/attack';
import { passes } from '@shared/rules/d20';
import { findFlag, influencesOn } from '@shared/rules/effects/influences';
import { levelName } from '@shared/rules/injuries/levels';
import { nameOf } from '@shared/rules/names';
import { runningFightOf } from '@shared/rules/roster';
import type { Activity } from '@shared/schema/activity';
import type { CommandOf } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { Feature } from '@shared/schema/stat-block';
import { rollD20 } from '../core/d20';
import type { Draft } from '../core/draft';
import { playMoment } from '../effects/moments';
import { useUp } from '../effects/toggles';
import { heal, rollHealing } from './healing';
import { callShot, dealHit } from './hits';
import { rollBlow } from './roll-damage';

/** One playing of one activity. */
export interface Use extends Omit<
  CommandOf<'useFeature'>,
  'type' | 'creatureId' | 'index' | 'choice'
> {
  user: Creature;
  /** Of the feature or spell. */
  name: string;
  activity: Activity;
  levelDice?: Feature['levelDice'];
}

function countAttack(draft: Draft, { user, usesArm, calledShot }: Use): void {
  const influences = influencesOn(user, draft.rules);
  const name = nameOf(user);
  const useless = usesArm !== false && findFlag(influences, 'armUseless');
  if (useless) throw new Refusal(`${name} cannot attack with that arm: ${useless.from.name}.`);
  const fight = runningFightOf(draft.campaign);
  if (!fight) return;
  const limit = fight.attacks.includes(user.id) && findFlag(influences, 'oneAttack');
  if (limit) throw new Refusal(`${name} can make only one attack a turn: ${limit.from.name}.`);
  draft.encounter(fight.id).attacks = [...fight.attacks, user.id];
  if (calledShot) callShot(draft, user.id);
}

function attack(draft: Draft, use: Use, swing: Swing): void {
  const { user, name } = use;
  const [targetId, ...others] = use.targetIds;
  if (!targetId || others.length > 0) throw new Refusal('An attack has one target.');
  const target = draft.creature(targetId);
  if (target.lair) throw new Refusal('A lair cannot be hit.');

  const { test, ac, critical, riders, magical } = attackOn(draft.campaign, user, target, swing);
  countAttack(draft, use);
  const roll = rollD20(draft, test, use.roll);
  const hits = passes(test, ac, roll);
  const crit = hits && (roll.die === 20 || critical);
  const verdict = crit ? 'critically hits' : hits ? 'hits' : 'misses';
  const outcome = `${nameOf(user)}’s ${name} ${verdict} ${nameOf(target)}`;
  draft.log({ tone: 'plain', text: outcome, detail: `AC ${ac}; ${roll.text}` });
  if (!hits) return;

  const influences = riders.map(({ influence }) => influence);
  dealHit(draft, {
    ...rollBlow(draft, use, target, { crit, influences }),
    targets: [{ id: targetId }],
    qualities: magical ? ['magical'] : [],
    calledShot: swing.calledShot,
    place: use.calledShot,
    distant: isRanged(swing),
    knockOut: use.knockOut && !isRanged(swing),
  });
  playMoment(draft, user.id, 'hitting', influences, { otherId: targetId });
  for (const rider of riders) useUp(draft, rider);
}

function healTargets(draft: Draft, use: Use, dice: string): void {
  const base = rollHealing(draft, use.amounts?.[0] ?? dice);
  for (const id of use.targetIds) {
    const target = draft.creature(id);
    const row = levelDiceOf(use, target, draft.rules);
    const extra = row && rollHealing(draft, use.amounts?.[1] ?? row.dice);
    const bonus = extra
      ? ` + ${extra.detail || extra.amount} for a ${levelName(row.level, draft.rules)} target`
      : '';
    heal(draft, target, {
      amount: base.amount + (extra?.amount ?? 0),
      highest: base.highest + (extra?.highest ?? 0),
      detail: `${use.name}: ${base.detail || base.amount}${bonus}`,
      spellLevel: use.spellLevel,
    });
  }
}

/** Carries out an activity against the chosen targets. */
export function playActivity(draft: Draft, use: Use): void {
  const { user, name, activity, ranged, usesArm, calledShot, targetIds } = use;
  if (activity.attack)
    return attack(draft, use, {
      attack: activity.attack,
      name,
      ranged,
      usesArm,
      calledShot: !!calledShot,
    });

  draft.tell(user, 'plain', `uses ${activity.label || name}`);
  if (activity.heal) return healTargets(draft, use, activity.heal);
  const influences = influencesOn(user, draft.rules).filter(
    ({ modifier }) => 'on' in modifier && modifier.on === 'damage',
  );
  // An area is rolled once for all, unless its dice depend on each target's level.
  const groups = use.levelDice?.length ? targetIds.map((id) => [id]) : [targetIds];
  for (const ids of groups) {
    const only = ids.length === 1 && ids[0] ? draft.creature(ids[0]) : null;
    const blow = rollBlow(draft, use, only, { crit: false, influences });
    dealHit(draft, { ...blow, distant: true, targets: ids.map((id) => ({ id })) });
  }
  if (groups.length > 1) draft.campaign.lastHit = null;
}
