import { turnsPerMinute } from '@shared/clock';
import type { Breakdown } from '@shared/rules/combat/damage';
import { maxHpOf } from '@shared/rules/injuries/levels';
import { isCharacter } from '@shared/rules/roster';
import type { Lasting } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import type { Blow, Meeting } from '@shared/schema/hit';
import { add } from '@shared/tables/modifiers';
import type { DamageType } from '@shared/vocabulary';
import type { Draft } from '../core/draft';
import { asPoints } from '../core/limits';
import { endOf } from '../effects/condition-ends';
import { giveCondition } from '../effects/conditions';
import { die } from './death';
import { heal } from './healing';
import { noteImpact } from './results';

// What comes with a hit, besides its damage.

/** What lands whatever the save, and what hangs on it. */
export function splitAtSave(blow: Blow): [sure: Blow, rest: Blow] {
  const side = (sure: boolean): Blow => ({
    ...blow,
    parts: blow.parts.filter(({ certain }) => !!certain === sure),
    conditions: blow.conditions?.filter(({ certain }) => !!certain === sure),
    drain: !!blow.drain?.certain === sure ? blow.drain : undefined,
  });
  return [side(true), side(false)];
}

const drains: Record<NonNullable<Blow['drain']>['until'], { name: string; lasts?: Lasting }> = {
  longRest: { name: 'Drained', lasts: { until: 'longRest' } },
  hour: { name: 'Drained for an hour', lasts: { until: 'rounds', rounds: 60 * turnsPerMinute } },
  cured: { name: 'Drained until cured' },
};

/** Drains add up, in one effect for each way that they end. */
function drain(draft: Draft, target: Creature, points: number, until: keyof typeof drains): void {
  if (points === 0 || target.dead) return;
  const fatal = points >= maxHpOf(target, draft.rules);
  const { name, lasts } = drains[until];
  const [before] = target.conditions.find((held) => held.name === name)?.modifiers ?? [];
  const lost = asPoints(points - (before?.kind === 'add' ? Number(before.value) : 0));
  target.conditions = [
    ...target.conditions.filter((held) => held.name !== name),
    {
      id: draft.newId('s'),
      name,
      modifiers: add(-lost, 'maxHp'),
      ends: lasts && endOf(draft, target, lasts),
      shown: isCharacter(target),
    },
  ];
  draft.tell(target, 'harm', `’s hit point maximum falls by ${points}`);
  if (fatal) die(draft, target, 'dies, with no hit point maximum left');
}

export function landRiders(
  draft: Draft,
  target: Creature,
  blow: Blow,
  met: Meeting,
  result: Breakdown,
): void {
  if (!blow.drain && !blow.leech && !blow.conditions?.length) return;
  const takenOf = (type?: DamageType) => (type ? (result.byType.get(type) ?? 0) : result.taken);
  const { drain: draining, leech, conditions = [] } = blow;
  // A drain that hangs on the save counts the damage that landed ahead of it.
  if (draining && (draining.certain || !met.saved))
    drain(
      draft,
      target,
      draining.amount ?? takenOf(draining.type) + (met.landed?.taken ?? 0),
      draining.until,
    );

  const due = conditions.filter(
    ({ certain, failsBy = 0 }) => certain || (!met.saved && (met.failedBy ?? 0) >= failsBy),
  );
  const { conditions: had, dead: wasDead } = target;
  for (const { certain: _certain, failsBy, destroysUpTo = -1, ...given } of due)
    if (/undead/i.test(target.stats.type) && (target.stats.cr ?? Infinity) <= destroysUpTo)
      die(draft, target, 'is destroyed');
    else if (failsBy || !due.some((worse) => worse.failsBy && worse.name === given.name))
      giveCondition(draft, target, given);
  const gained = target.conditions.filter((held) => !had.includes(held)).map(({ name }) => name);
  if (target.dead && !wasDead) gained.push('destroyed');
  if (gained.length)
    noteImpact(draft, blow, target.id, ({ gave = [] }) => ({ gave: [...gave, ...gained] }));

  const attackerId = blow.attackerId ?? '';
  const amount = leech ? Math.floor(takenOf(leech.type) / (leech.share === 'half' ? 2 : 1)) : 0;
  const attacker = draft.campaign.creatures[attackerId];
  if (amount && attacker && attacker.hp < maxHpOf(attacker, draft.rules))
    heal(draft, draft.creature(attackerId), { amount, detail: blow.cause });
}
