import { Refusal } from '@shared/refusal';
import { attackTest, isRanged, levelDiceOf } from '@shared/rules/attack';
import type { Swing } from '@shared/rules/attack';
import { acOf } from '@shared/rules/effects/fold';
import { findFlag, influencesOn } from '@shared/rules/effects/influences';
import { nameOf } from '@shared/rules/names';
import { runningFightOf } from '@shared/rules/roster';
import { capital } from '@shared/words';
import { rollD20 } from '../core/d20';
import { callShot, dealHit } from './damage';
import { heal } from './healing';
import { rollBlow } from './roll-damage';
import type { Use } from './roll-damage';
import type { Scene } from '../core/draft';

function countAttack(scene: Scene, { creature, command }: Use): void {
  const influences = influencesOn(creature, scene.rules);
  const name = nameOf(creature);
  const useless = command.usesArm !== false && findFlag(influences, 'armUseless');
  if (useless) throw new Refusal(`${name} cannot attack with that arm: ${useless.source}.`);
  const fight = runningFightOf(scene.campaign);
  if (!fight) return;
  const limit = fight.attacks.includes(creature.id) && findFlag(influences, 'oneAttack');
  if (limit) throw new Refusal(`${name} can make only one attack a turn: ${limit.source}.`);
  scene.encounter(fight.id).attacks = [...fight.attacks, creature.id];
  if (command.calledShot) callShot(scene, creature.id);
}

function attack(scene: Scene, use: Use, swing: Swing): void {
  const { creature, feature, command } = use;
  const [targetId, ...others] = command.targetIds;
  if (!targetId || others.length > 0) throw new Refusal('An attack has one target.');
  const target = scene.creature(targetId);
  if (target.lair) throw new Refusal('A lair cannot be hit.');
  const test = attackTest(scene.campaign, creature, target, swing);
  countAttack(scene, use);

  const { die, total, text } = rollD20(scene, test, command.roll);
  const ac = acOf(target, scene.rules).value;
  const hits = die === 20 || (die !== 1 && total >= ac);
  const helpless =
    !isRanged(swing) && findFlag(influencesOn(target, scene.rules), 'meleeCriticals');
  const crit = hits && (die === 20 || !!helpless);
  const verdict = crit ? 'critically hits' : hits ? 'hits' : 'misses';
  const outcome = `${nameOf(creature)}’s ${feature.name} ${verdict} ${nameOf(target)}`;
  scene.log({ tone: 'plain', text: outcome, detail: `AC ${ac}; ${text}` });
  if (!hits) return;
  dealHit(scene, {
    ...rollBlow(scene, use, target, crit),
    targets: [{ id: targetId }],
    calledShot: swing.calledShot,
    place: command.calledShot,
    knockOut: command.knockOut && !isRanged(swing),
  });
}

function healTargets(scene: Scene, { feature, command }: Use, dice: string): void {
  const base = scene.cup.formula(command.amounts?.[0] ?? dice);
  for (const id of command.targetIds) {
    const target = scene.creature(id);
    const row = levelDiceOf(feature, target, scene.rules);
    const extra = row && scene.cup.formula(command.amounts?.[1] ?? row.dice);
    const bonus = extra ? ` + ${extra.text} for a ${capital(row.level)} target` : '';
    heal(scene, target, {
      amount: base.total + (extra?.total ?? 0),
      detail: `${feature.name}: ${base.text}${bonus}`,
      spellLevel: command.spellLevel,
    });
  }
}

/** Carries out what a feature's text says, against the chosen targets. */
export function takeAction(scene: Scene, use: Use): void {
  const { creature, feature, action, command } = use;
  const { ranged, usesArm, calledShot, targetIds } = command;
  if (action.attack)
    return attack(scene, use, { attack: action.attack, ranged, usesArm, calledShot: !!calledShot });
  scene.tell(creature, 'plain', `uses ${action.label || feature.name}`);
  if (action.heal) return healTargets(scene, use, action.heal);
  // An area is rolled once for all, unless its dice depend on each target's level.
  const groups = feature.levelDice?.length ? targetIds.map((id) => [id]) : [targetIds];
  for (const ids of groups) {
    const only = ids.length === 1 && ids[0] ? scene.creature(ids[0]) : null;
    dealHit(scene, { ...rollBlow(scene, use, only, false), targets: ids.map((id) => ({ id })) });
  }
  if (groups.length > 1) scene.campaign.lastHit = null;
}
