import { Refusal } from '@shared/refusal';
import { partsText } from '@shared/rules/combat/damage';
import { influencesOn } from '@shared/rules/effects/influences';
import { serialOf } from '@shared/rules/ids';
import { nameOf } from '@shared/rules/names';
import { isTakenForMagic } from '@shared/rules/questions';
import { judge, looksLikeAttack, offersAgainst, reactionBar } from '@shared/rules/combat/reactions';
import type { Attacked, Thrown } from '@shared/rules/combat/reactions';
import { runningFightOf } from '@shared/rules/roster';
import type { CommandOf } from '@shared/schema/command';
import type { DamagePart, Hit } from '@shared/schema/hit';
import type { Impact } from '@shared/schema/result';
import { abilityNames } from '@shared/vocabulary';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { namesOf } from '../core/labels';
import { asLine, asPoints } from '../core/limits';
import { playMoment } from '../effects/moments';
import { requirePlace } from '../house-rules/effect-duration/injuries';
import { land, landAheadOfSave } from './damage';
import { takeReaction } from './reactions';
import { addResult, keepResultsOf } from './results';

/** A called shot counts against its attacker's one for the turn, hit or miss. */
export function callShot(draft: Draft, attackerId: string | undefined): void {
  const running = runningFightOf(draft.campaign);
  if (!running || !attackerId) return;
  if (running.calledShots.includes(attackerId))
    throw new Refusal(`${namesOf(draft, [attackerId])} has already called a shot this turn.`);
  draft.encounter(running.id).calledShots = [...running.calledShots, attackerId];
}

/** Lands a blow on each target, or raises the save that it must make first. */
export function strike(draft: Draft, { targets, ...blow }: Hit): void {
  for (const { id, ...met } of targets) {
    const target = draft.creature(id);
    if (target.lair) throw new Refusal('A lair cannot be hit.');
    if (target.dead) {
      draft.tell(target, 'plain', 'is already dead');
      continue;
    }
    const influences = influencesOn(target, draft.rules);
    if (blow.save && met.saved === undefined) landAheadOfSave(draft, target, blow, met);
    else land(draft, target, blow, met);
    const inMelee =
      !blow.distant &&
      targets.length === 1 &&
      (!blow.save || blow.parts.some(({ certain }) => certain));
    if (inMelee && blow.attackerId)
      playMoment(draft, id, 'struck', influences, { otherId: blow.attackerId });
  }
}

interface Dealing {
  /** The attack roll that it rests on. */
  thrown?: Thrown;
  /** The DM typed it. `plain` is with no dice and no save, so that there is no result to tell. */
  typed?: 'plain' | 'rolled';
}

/** What each target could do about a hit, and what it does. */
function meet(draft: Draft, hit: Hit, hitId: string, how: Attacked): Impact[] {
  return hit.targets.map(({ id, ...met }) => {
    const target = draft.creature(id);
    const offers = offersAgainst(draft.campaign, target, hit, met, how);
    const impact = { id, taken: 0, types: [] };
    if (offers.some(({ name }) => name === met.reaction))
      return { ...impact, reaction: met.reaction };
    if (met.reaction) {
      const bar = reactionBar(draft.campaign, target);
      const why = bar
        ? `${nameOf(target)} has no reaction for ${met.reaction}: ${bar}.`
        : `${nameOf(target)}’s ${met.reaction} does not answer that hit.`;
      if (!draft.replay?.withoutReaction) throw new Refusal(why);
      draft.replay.withoutReaction(hitId, why);
    }
    return offers.length ? { ...impact, offers } : impact;
  });
}

/**
 * Every hit that the DM deals comes through here, typed or rolled, so that any of them can be
 * amended or reacted to. False when the attack turns out to miss.
 */
export function dealHit(draft: Draft, given: Hit, dealing: Dealing = {}): boolean {
  const { thrown, typed } = dealing;
  const id = given.hitId ?? draft.newId('h');
  // Nobody is there to amend it or to react.
  if (!draft.reported) {
    const impacts = given.targets.map((target) => ({ id: target.id, taken: 0, types: [] }));
    addResult(draft, { id, name: '', impacts });
    strike(draft, given);
    return true;
  }
  const { hit: meant = given, reactions } = draft.correctionOf(id) ?? {};
  const named = [...new Map(meant.targets.map((target) => [target.id, target])).values()].map(
    (target) => ({ ...target, reaction: reactions?.[target.id] ?? target.reaction }),
  );
  if (meant.place) requirePlace(draft, meant.place);
  draft.replay?.beforeHit?.(draft, id);
  if (meant !== given) draft.log({ tone: 'plain', text: 'The hit, as amended:' });

  const aimed = { ...meant, targets: named };
  const how = { thrown, attacked: !!thrown || (!!typed && looksLikeAttack(aimed)) };
  const impacts = meet(draft, aimed, id, how);
  const targets = named.map((target, at) => ({ ...target, reaction: impacts[at]?.reaction }));
  const hit = { ...meant, hitId: id, targets };
  const [first] = impacts;
  const attack = first && judge(draft.rules, draft.creature(first.id), hit, how, first.reaction);
  draft.hits.push({ id, origin: draft.dice.purpose.origin, hit, thrown, typed: !!typed });
  for (const { id: targetId, reaction } of impacts)
    if (reaction) takeReaction(draft, draft.creature(targetId), reaction);

  const { cause: name = '', attackerId: byId, save } = hit;
  const against = save && `DC ${save.dc} ${abilityNames[save.ability]}`;
  const damage = attack ? undefined : asLine(partsText(hit));
  if (typed === 'plain' && !impacts.some(({ offers, reaction }) => offers ?? reaction))
    keepResultsOf(draft, serialOf(id));
  else addResult(draft, { id, name, byId, attack, save: against, damage, impacts });
  if (attack?.verdict !== 'miss') strike(draft, hit);
  else if (first?.reaction)
    draft.log({
      tone: 'plain',
      text: `${name || 'The attack'} misses after all`,
      detail: `AC ${attack.ac}`,
    });
  return attack?.verdict !== 'miss';
}

/** Notes an attack that missed before any damage was rolled, so that it too can be amended. */
export function dealMiss(
  draft: Draft,
  hit: Hit & { hitId: string },
  thrown: Thrown,
  ac: number,
): void {
  const { hitId: id, cause: name = '', attackerId: byId, targets } = hit;
  draft.replay?.beforeHit?.(draft, id);
  if (draft.reported)
    draft.hits.push({
      id,
      origin: draft.dice.purpose.origin,
      hit,
      thrown,
      typed: false,
      missed: true,
    });
  addResult(draft, {
    id,
    name,
    byId,
    attack: { total: thrown.total, die: thrown.die, ac, verdict: 'miss' },
    impacts: targets.map((target) => ({ id: target.id, taken: 0, types: [] })),
  });
}

export const rollParts = (
  draft: Draft,
  parts: CommandOf<'hit'>['parts'],
  crit?: boolean,
): DamagePart[] =>
  parts.map((part) => {
    if (typeof part.amount === 'number') return { ...part, amount: part.amount };
    const { total, text } = draft.dice.formula(part.amount, crit);
    if (text !== String(total)) draft.log({ tone: 'plain', text: `Rolled ${total}`, detail: text });
    return { ...part, amount: asPoints(total) };
  });

export const hitCommands = {
  hit(draft, { type: _type, ...said }) {
    const hitId = draft.newId('h');
    const hit = draft.correctionOf(hitId)?.hit ?? said;
    if (hit.calledShot) callShot(draft, hit.attackerId);
    const parts = rollParts(draft, hit.parts, hit.crit);
    const magical = hit.save && isTakenForMagic(draft.campaign, hit);
    const rolled = hit.save ?? hit.parts.some(({ amount }) => typeof amount === 'string');
    dealHit(draft, { ...hit, hitId, parts, magical }, { typed: rolled ? 'rolled' : 'plain' });
    const total = parts.reduce((sum, { amount }) => sum + amount, 0);
    const ids = [...new Set(hit.targets.map(({ id }) => id))];
    return `${parts.length ? `${total} damage to` : 'an effect on'} ${namesOf(draft, ids)}`;
  },
} satisfies Partial<Commands>;
