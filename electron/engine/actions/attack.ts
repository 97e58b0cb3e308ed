import { Refusal } from '@shared/refusal';
import { activityAgainst } from '@shared/rules/actions/target-limits';
import { attackOn, isRanged } from '@shared/rules/combat/attack';
import type { Swing } from '@shared/rules/combat/attack';
import { passes } from '@shared/rules/combat/d20';
import { findFlag, influencesOn } from '@shared/rules/effects/influences';
import { nameOf } from '@shared/rules/names';
import { runningFightOf } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import { dealHit, dealMiss } from '../combat/hits';
import { rollD20 } from '../core/d20';
import type { Draft } from '../core/draft';
import { playMoment } from '../effects/moments';
import { useUp } from '../effects/toggles';
import type { Use } from './activities';
import { rollBlow } from './roll-damage';

/** Why an injured arm keeps it from this attack, or null when nothing does. */
export function attackBar(
  draft: Draft,
  user: Creature,
  usesArm: boolean | undefined,
): string | null {
  const influences = influencesOn(user, draft.rules);
  const useless = usesArm !== false && findFlag(influences, 'armUseless');
  if (useless) return `cannot attack with that arm: ${useless.from.name}`;
  const limit =
    runningFightOf(draft.campaign)?.attacks.includes(user.id) && findFlag(influences, 'oneAttack');
  return limit ? `can make only one attack a turn: ${limit.from.name}` : null;
}

export function attack(draft: Draft, use: Use, given: Swing['attack']): void {
  const { user, name, ranged, usesArm, calledShot, stepId: hitId } = use;
  const swing = { attack: given, name, ranged, usesArm, calledShot: !!calledShot };
  const { hit: corrected, attack: meant } = draft.correctionOf(hitId) ?? {};
  if (corrected?.targets[1]) throw new Refusal('An attack has one target.');
  const target = draft.creature(
    corrected?.targets[0]?.id ?? meant?.targetId ?? use.targetIds[0] ?? '',
  );
  if (target.lair) throw new Refusal('A lair cannot be hit.');
  const targets = [{ id: target.id }];
  const { test, ac, critical, riders, magical } = attackOn(draft.campaign, user, target, swing);
  const fight = runningFightOf(draft.campaign);
  if (fight) draft.encounter(fight.id).attacks = [...fight.attacks, user.id];

  const roll = rollD20(draft, test, meant?.roll ?? use.roll);
  const hits = passes(test, ac, roll);
  const crit = corrected ? hits && !!corrected.crit : hits && (roll.die === 20 || critical);
  const verdict = crit ? 'critically hits' : hits ? 'hits' : 'misses';
  const outcome = `${nameOf(user)}’s ${name} ${verdict} ${nameOf(target)}`;
  draft.log({ tone: 'plain', text: outcome, detail: `AC ${ac}; ${roll.text}` });
  const total = Number.isFinite(roll.total) ? roll.total : null;
  const thrown = { total, die: roll.die, ruledOut: roll.total === -Infinity };

  const influences = riders.map(({ influence }) => influence);
  const aimed = { ...use, activity: activityAgainst(use.activity, target) };
  const blow = corrected ?? (hits ? rollBlow(draft, aimed, target, { crit, influences }) : null);
  const dealt = blow && {
    ...blow,
    hitId,
    targets,
    qualities: magical ? ['magical' as const] : [],
    calledShot: swing.calledShot,
    place: calledShot,
    distant: isRanged(swing),
    knockOut: use.knockOut && !isRanged(swing),
  };
  if (dealt && dealHit(draft, dealt, { thrown })) {
    playMoment(draft, user.id, 'hitting', influences, { otherId: target.id });
    for (const rider of riders) useUp(draft, rider);
    return;
  }
  if (!dealt)
    dealMiss(draft, { hitId, parts: [], cause: name, attackerId: user.id, targets }, thrown, ac);
  if (!given.halfOnMiss) return;
  const { parts, cause, qualities } =
    blow ?? rollBlow(draft, use, target, { crit, influences: [] });
  dealHit(draft, {
    hitId: `${hitId}.half`,
    parts: parts.map((part) => ({ ...part, amount: Math.floor(part.amount / 2) })),
    cause,
    qualities,
    attackerId: user.id,
    distant: true,
    targets,
  });
}
