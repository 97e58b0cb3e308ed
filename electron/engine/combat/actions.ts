import { Refusal } from '@shared/refusal';
import { attackTest, isRanged, levelDiceOf } from '@shared/rules/attack';
import type { Swing } from '@shared/rules/attack';
import { acOf } from '@shared/rules/effects/fold';
import { findFlag, influencesOn } from '@shared/rules/effects/influences';
import { levelName } from '@shared/rules/injuries/levels';
import { nameOf } from '@shared/rules/names';
import { runningFightOf } from '@shared/rules/roster';
import { rollD20 } from '../core/d20';
import { callShot, dealHit } from './damage';
import { heal } from './healing';
import { rollBlow } from './roll-damage';
import type { Use } from './roll-damage';
import type { Draft } from '../core/draft';

function countAttack(draft: Draft, { creature, command }: Use): void {
  const influences = influencesOn(creature, draft.rules);
  const name = nameOf(creature);
  const useless = command.usesArm !== false && findFlag(influences, 'armUseless');
  if (useless) throw new Refusal(`${name} cannot attack with that arm: ${useless.source}.`);
  const fight = runningFightOf(draft.campaign);
  if (!fight) return;
  const limit = fight.attacks.includes(creature.id) && findFlag(influences, 'oneAttack');
  if (limit) throw new Refusal(`${name} can make only one attack a turn: ${limit.source}.`);
  draft.encounter(fight.id).attacks = [...fight.attacks, creature.id];
  if (command.calledShot) callShot(draft, creature.id);
}

function attack(draft: Draft, use: Use, swing: Swing): void {
  const { creature, feature, command } = use;
  const [targetId, ...others] = command.targetIds;
  if (!targetId || others.length > 0) throw new Refusal('An attack has one target.');
  const target = draft.creature(targetId);
  if (target.lair) throw new Refusal('A lair cannot be hit.');
  const test = attackTest(draft.campaign, creature, target, swing);
  countAttack(draft, use);

  const { die, total, text } = rollD20(draft, test, command.roll);
  const ac = acOf(target, draft.rules).value;
  const hits = die === 20 || (die !== 1 && total >= ac);
  const helpless =
    !isRanged(swing) && findFlag(influencesOn(target, draft.rules), 'meleeCriticals');
  const crit = hits && (die === 20 || !!helpless);
  const verdict = crit ? 'critically hits' : hits ? 'hits' : 'misses';
  const outcome = `${nameOf(creature)}’s ${feature.name} ${verdict} ${nameOf(target)}`;
  draft.log({ tone: 'plain', text: outcome, detail: `AC ${ac}; ${text}` });
  if (!hits) return;
  dealHit(draft, {
    ...rollBlow(draft, use, target, crit),
    targets: [{ id: targetId }],
    calledShot: swing.calledShot,
    place: command.calledShot,
    knockOut: command.knockOut && !isRanged(swing),
  });
}

function healTargets(draft: Draft, { feature, command }: Use, dice: string): void {
  const base = draft.dice.formula(command.amounts?.[0] ?? dice);
  for (const id of command.targetIds) {
    const target = draft.creature(id);
    const row = levelDiceOf(feature, target, draft.rules);
    const extra = row && draft.dice.formula(command.amounts?.[1] ?? row.dice);
    const bonus = extra ? ` + ${extra.text} for a ${levelName(row.level, draft.rules)} target` : '';
    heal(draft, target, {
      amount: base.total + (extra?.total ?? 0),
      detail: `${feature.name}: ${base.text}${bonus}`,
      spellLevel: command.spellLevel,
    });
  }
}

/** Carries out what a feature's text says, against the chosen targets. */
export function takeAction(draft: Draft, use: Use): void {
  const { creature, feature, action, command } = use;
  const { ranged, usesArm, calledShot, targetIds } = command;
  if (action.attack)
    return attack(draft, use, { attack: action.attack, ranged, usesArm, calledShot: !!calledShot });
  draft.tell(creature, 'plain', `uses ${action.label || feature.name}`);
  if (action.heal) return healTargets(draft, use, action.heal);
  // An area is rolled once for all, unless its dice depend on each target's level.
  const groups = feature.levelDice?.length ? targetIds.map((id) => [id]) : [targetIds];
  for (const ids of groups) {
    const only = ids.length === 1 && ids[0] ? draft.creature(ids[0]) : null;
    dealHit(draft, { ...rollBlow(draft, use, only, false), targets: ids.map((id) => ({ id })) });
  }
  if (groups.length > 1) draft.campaign.lastHit = null;
}
