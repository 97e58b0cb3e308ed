import type { Campaign } from '../../schema/campaign';
import type { Creature } from '../../schema/creature';
import type { Blow, Hit, Meeting } from '../../schema/hit';
import type { AttackRoll, Offer } from '../../schema/result';
import type { Rules } from '../../schema/rules';
import type { PreparedSpell } from '../../schema/use';
import { findSpell } from '../../spells/spell-facts';
import { castingsIn, spellBar, usualSlot } from '../actions/spells';
import { breakDown } from './damage';
import { acOf } from '../effects/fold';
import { everyInfluence, findFlag, influencesOn } from '../effects/influences';
import { effectNamed } from '../effects/named';
import { isHeldBySurprise } from '../encounter/turn-order';
import { runningFightOf } from '../roster';
import { classLevel } from '../statistics';

/** Its seat in the fight that is running. */
export const seatIn = (campaign: Campaign, { seats }: Creature) =>
  seats[runningFightOf(campaign)?.id ?? ''];

/** Why it cannot take a reaction now, or null when it can. */
export function reactionBar(campaign: Campaign, creature: Creature): string | null {
  const { rules } = campaign;
  const seat = seatIn(campaign, creature);
  if (isHeldBySurprise(seat, rules)) return 'it is surprised';
  if (seat?.reactionUsed) return 'already used';
  return findFlag(influencesOn(creature, rules), 'noReactions')?.from.name ?? null;
}

/** Shield as it would cast it now. A wizard or sorcerer with no list of spells is taken to have it. */
export function shieldOf(creature: Creature): PreparedSpell | undefined {
  const { stats, conditions } = creature;
  const name = 'Shield';
  const listed = castingsIn(stats).flatMap(({ spells }) => spells);
  const known = listed.length
    ? findSpell(listed, name)
    : classLevel(stats, 'wizard') + classLevel(stats, 'sorcerer');
  if (!known || conditions.some((held) => held.name === name)) return undefined;
  const slot = usualSlot(creature, { name, level: 1 });
  if (spellBar(creature, { name, slot })) return undefined;
  return { name, slot, time: 'reaction', concentration: false, activities: [] };
}

/** The creature as a reaction would leave it. Only a spell changes it; a trait counts by its name. */
function reacting(creature: Creature, rules: Rules, reaction: string | undefined): Creature {
  if (!reaction || shieldOf(creature)?.name !== reaction) return creature;
  const { modifiers } = effectNamed(rules, reaction, creature) ?? {};
  return {
    ...creature,
    conditions: [...creature.conditions, { id: 's', name: reaction, modifiers }],
  };
}

export type Thrown = Pick<AttackRoll, 'total' | 'die'> & {
  /** The DM ruled it a miss. */
  ruledOut?: boolean;
};

/** Whether a hit is taken for an attack, and the roll that it rests on if the app has that. */
export interface Attacked {
  attacked: boolean;
  thrown?: Thrown | undefined;
}

/**
 * How an attack fares against a creature that takes a reaction, or none. Typed damage has no roll
 * to judge, so to raise AC against it is the DM's word that it misses, unless it is critical.
 */
export function judge(
  rules: Rules,
  target: Creature,
  { attackerId, crit }: Blow,
  { attacked, thrown }: Attacked,
  reaction?: string,
): AttackRoll | undefined {
  if (!thrown && (!attacked || !reaction || crit)) return undefined;
  const acWith = (taken?: string) =>
    acOf(reacting(target, rules, taken), rules, { otherId: attackerId, reaction: taken }).value;
  const ac = acWith(reaction);
  if (!thrown) return ac > acWith() ? { total: null, die: null, ac, verdict: 'miss' } : undefined;
  const { total, die, ruledOut } = thrown;
  const misses = ruledOut || die === 1 || (die !== 20 && total !== null && total < ac);
  return { total, die, ac, verdict: misses ? 'miss' : crit ? 'crit' : 'hit' };
}

/** What a blow does to a creature that meets it so. A miss does nothing. */
export function breakDownMet(
  rules: Rules,
  target: Creature,
  blow: Blow,
  met: Meeting,
  how: Attacked,
) {
  const attack = judge(rules, target, blow, how, met.reaction);
  const landing = attack?.verdict === 'miss' ? { parts: [] } : blow;
  return { ...breakDown(reacting(target, rules, met.reaction), rules, landing, met), attack };
}

/** A hit that was typed is taken for an attack, unless it has a save or several targets. */
export const looksLikeAttack = ({ targets, save }: Pick<Hit, 'targets' | 'save'>): boolean =>
  targets.length === 1 && !save && !targets[0]?.saved;

/** The reactions that would help a hit's target. */
export function offersAgainst(
  campaign: Campaign,
  target: Creature,
  blow: Blow,
  given: Meeting,
  how: Attacked,
): Offer[] {
  const { rules } = campaign;
  const traits = (how.attacked ? everyInfluence(target, rules) : []).flatMap(
    ({ modifier, from }) => {
      const { reaction } = modifier.when ?? {};
      return reaction === 'any' || (reaction && !blow.distant) ? from.name : [];
    },
  );
  const spell = shieldOf(target)?.name;
  const names = new Set(spell ? [...traits, spell] : traits);
  if (names.size === 0 || reactionBar(campaign, target)) return [];

  // What hangs on a save is not the attack's own damage.
  const own = blow.save ? { ...blow, parts: blow.parts.filter(({ certain }) => certain) } : blow;
  const meet = (reaction?: string) => breakDownMet(rules, target, own, { ...given, reaction }, how);
  const plain = meet();
  if (plain.attack?.verdict === 'miss') return [];
  return [...names].flatMap((name) => {
    const { taken, attack } = meet(name);
    const spares = Math.max(0, plain.taken - taken);
    const [misses, lasts] = [attack?.verdict === 'miss', name === spell];
    const under = attack && !how.thrown && { under: attack.ac };
    return spares || misses || (lasts && attack) ? { name, spares, misses, lasts, ...under } : [];
  });
}

export interface OpenOffer extends Offer {
  hitId: string;
  creatureId: string;
  taken: number;
}

const helps = ({ spares, misses }: Offer) => spares > 0 || misses;

/** Each reaction that can still be taken against the latest result, on the hit where it does most. */
export function openOffers(campaign: Campaign): OpenOffer[] {
  const impacts = campaign.results.flatMap(({ id: hitId, impacts }) =>
    impacts.map((impact) => ({ ...impact, hitId })),
  );
  const reacted = new Set(impacts.flatMap(({ id, reaction }) => (reaction ? id : [])));
  const best = new Map<string, OpenOffer>();
  for (const { id: creatureId, hitId, taken, offers = [] } of impacts) {
    const creature = campaign.creatures[creatureId];
    if (!creature || reacted.has(creatureId) || seatIn(campaign, creature)?.reactionUsed) continue;
    for (const offer of offers) {
      const key = `${creatureId} ${offer.name}`;
      const rival = best.get(key);
      if (!rival || (offer.lasts ? helps(offer) && !helps(rival) : offer.spares > rival.spares))
        best.set(key, { ...offer, hitId, creatureId, taken });
    }
  }
  return [...best.values()];
}

/** Whether a reaction could still undo or lessen the latest hit on it. */
export const couldStillReact = (campaign: Campaign, creatureId: string): boolean =>
  openOffers(campaign).some((offer) => offer.creatureId === creatureId && helps(offer));
