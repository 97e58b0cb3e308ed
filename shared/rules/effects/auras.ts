import { remembered } from '../../remembered';
import type { Campaign } from '../../schema/campaign';
import type { Creature } from '../../schema/creature';
import type { StatBlock } from '../../schema/stat-block';
import { when } from '../../tables/modifiers';
import { editedIn } from '../edited';
import { nameOf } from '../names';
import { isFoe, isRecurring, isWaiting, runningFightOf } from '../roster';
import { findCondition, influencesOn } from './influences';
import type { Influence } from './influences';
import { counting, togglesAllow } from './provisos';
import { innateSources } from './sources';

/** The switch for whether its own aura counts on its own saves. */
export const ownAura = 'own-aura';

/** A stated save may hold the aura already, and nothing counts twice. */
export const countsOwnAura = (stats: StatBlock): boolean =>
  stats.switches?.[ownAura] ?? Object.keys(stats.saves).length === 0;

const hasClass = (creature: Creature | undefined) => !!creature?.stats.classes.length;

const classedAtFirst = remembered((creatures: Campaign['creatures']) =>
  Object.keys(creatures).filter((id) => hasClass(creatures[id])),
);

/** Only those with a class can bear one. They are found without a look at everybody. */
function classedIds(creatures: Campaign['creatures']): string[] {
  let ids = classedAtFirst(creatures);
  for (const id of editedIn(creatures))
    if (hasClass(creatures[id]) && !ids.includes(id)) ids = [...ids, id];
  return ids;
}

/**
 * The strongest aura that may reach a creature. In a fight only the table sees who stands near, so
 * an ally's is a toggle. Out of one it covers all who keep company with its bearer.
 */
export function auraOver(campaign: Campaign, creature: Creature): Influence[] {
  const { rules, creatures } = campaign;
  const fight = runningFightOf(campaign);
  const inFight = !!fight && !!creature.seats[fight.id];
  if (!inFight && !isRecurring(creature)) return [];
  const found: Influence[] = [];
  for (const id of classedIds(creatures)) {
    const own = id === creature.id;
    const bearer = own ? creature : creatures[id];
    if (!bearer?.stats.classes.length || bearer.hp === 0) continue;
    const together = inFight
      ? !!bearer.seats[fight.id] && !isWaiting(bearer, fight)
      : isRecurring(bearer) && bearer.benched === creature.benched;
    if (!together || isFoe(bearer) !== isFoe(creature)) continue;
    const aura = innateSources(bearer.stats, rules).find((source) => source.aura);
    if (!aura || (own && !countsOwnAura(bearer.stats))) continue;
    const out = rules.edition === '2024' ? 'incapacitated' : 'unconscious';
    if (findCondition(influencesOn(bearer, rules), out)) continue;
    const modifiers =
      inFight && !own ? when({ toggle: aura.name }, aura.modifiers) : aura.modifiers;
    const from = own ? aura : { ...aura, name: `${nameOf(bearer)}’s ${aura.name}` };
    found.push(...modifiers.map((modifier) => ({ modifier, from })));
  }
  const strength = ({ modifier }: Influence) => ('value' in modifier ? Number(modifier.value) : 0);
  const [strongest] = counting(creature, found).sort((a, b) => strength(b) - strength(a));
  const dormant = found.filter(
    ({ modifier }) => modifier.when && !togglesAllow(creature, modifier.when),
  );
  return strongest ? [strongest, ...dormant] : dormant;
}
