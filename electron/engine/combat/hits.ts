import { Refusal } from '@shared/refusal';
import { influencesOn } from '@shared/rules/effects/influences';
import { isTakenForMagic } from '@shared/rules/questions';
import { runningFightOf } from '@shared/rules/roster';
import type { CommandOf } from '@shared/schema/command';
import type { DamagePart, Hit } from '@shared/schema/hit';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { namesOf } from '../core/labels';
import { asPoints } from '../core/limits';
import { playMoment } from '../effects/moments';
import { requirePlace } from '../house-rules/effect-duration/injuries';
import { land, landAheadOfSave } from './damage';
import { takeReaction } from './reactions';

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

/** Every hit that the DM deals comes through here, typed or rolled, so that any of them can be amended. */
export function dealHit(draft: Draft, dealt: Hit): void {
  const { targets: named, ...blow } = draft.amendment ?? dealt;
  const targets = [...new Map(named.map((target) => [target.id, target])).values()];
  if (draft.amendment) draft.log({ tone: 'plain', text: 'The hit, as amended:' });
  if (blow.place) requirePlace(draft, blow.place);
  draft.campaign.lastHit = { ...blow, targets };
  for (const { id, reaction } of targets)
    if (reaction) takeReaction(draft, draft.creature(id), reaction);
  strike(draft, { ...blow, targets });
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
  hit(draft, { type: _type, ...hit }) {
    if (hit.calledShot) callShot(draft, hit.attackerId);
    const parts = rollParts(draft, hit.parts, hit.crit);
    dealHit(draft, { ...hit, parts, magical: hit.save && isTakenForMagic(draft.campaign, hit) });
    const total = parts.reduce((sum, { amount }) => sum + amount, 0);
    const ids = [...new Set(hit.targets.map(({ id }) => id))];
    return `${parts.length ? `${total} damage to` : 'an effect on'} ${namesOf(draft, ids)}`;
  },
} satisfies Partial<Commands>;
