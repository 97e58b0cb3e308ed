import { turnsPerMinute } from '../../clock';
import type { Campaign } from '../../schema/campaign';
import type { Condition } from '../../schema/condition';
import type { Creature } from '../../schema/creature';
import type { Encounter } from '../../schema/encounter';
import { capital } from '../../words';
import { xpOf } from '../challenge';
import { sustainedBy } from '../effects/concentration';
import { conditionEndText } from '../effects/time-left';
import { isBeaten, maxHpOf } from '../injuries/levels';
import { nameOf } from '../names';
import { combatantsOf, givesXp, isCharacter, isFoe, isRecurring, isWaiting } from '../roster';

/** Something that outlasts a fight. Ticked, it ends, or for foes it counts as defeated. */
export interface Lingering {
  key: string;
  kind: 'effect' | 'summons' | 'foes';
  text: string;
  note: string;
  ticked: boolean;
  creatureIds: string[];
  /** An effect without one is bare concentration. */
  conditionId?: string;
}

const nameOfAll = ([first, ...more]: Creature[]): string =>
  first ? (more.length ? `${more.length + 1} × ${first.stats.name}` : nameOf(first)) : '';

/** Whether it would be over by the time the party has caught its breath, and with no harm done. */
function isPassing({ creatures }: Campaign, condition: Condition): boolean {
  const { name, ends, escape, sustained, sourceId = '', modifiers = [] } = condition;
  const source = creatures[sourceId];
  if (name === 'prone' || name === 'grappled' || escape) return true;
  if (sustained && source && isFoe(source)) return true;
  if (modifiers.some((each) => 'at' in each && each.at === 'failedSave')) return false;
  return ends?.until === 'save' || (ends?.until === 'countdown' && ends.left <= turnsPerMinute);
}

function effectsOn(campaign: Campaign, creature: Creature, summonings: unknown[]): Lingering[] {
  const { id, conditions, concentration, hp } = creature;
  const about = { kind: 'effect' as const, creatureIds: [id] };
  const held = conditions
    // One who is down cannot get up, and a summoning is listed by those it brought.
    .filter((each) => (hp > 0 || each.name !== 'prone') && !summonings.includes(each.id))
    .map((condition) => ({
      ...about,
      key: `${id} ${condition.id}`,
      text: `${nameOf(creature)}: ${capital(condition.name)}`,
      note: conditionEndText(condition),
      ticked: isPassing(campaign, condition),
      conditionId: condition.id,
    }));
  if (concentration === null || sustainedBy(campaign, id).length > 0) return held;
  const text = `${nameOf(creature)}: Concentrating`;
  return [...held, { ...about, key: id, text, note: concentration, ticked: true }];
}

function summonsAmong({ creatures }: Campaign, living: Creature[]): Lingering[] {
  const kinds = Map.groupBy(
    living.filter((each) => each.summoned && !isFoe(each)),
    ({ summoned, stats }) => `${summoned?.byId} ${summoned?.castingId} ${stats.name}`,
  );
  return [...kinds].map(([key, alike]) => {
    const { byId = '', castingId } = alike[0]?.summoned ?? {};
    const caster = creatures[byId];
    const { ends } = caster?.conditions.find(({ id }) => id === castingId) ?? {};
    const stays = !castingId || (ends?.until === 'countdown' && ends.left > turnsPerMinute);
    return {
      key,
      kind: 'summons',
      text: nameOfAll(alike),
      note: [caster && `summoned by ${nameOf(caster)}`, conditionEndText({ ends })]
        .filter(Boolean)
        .join(', '),
      ticked: !stays,
      creatureIds: alike.map(({ id }) => id),
    };
  });
}

/** Whether the foes had lost half their strength, by XP. If not, it may be the party that ran. */
function wereLosing({ rules }: Campaign, { defeated }: Encounter, standing: Creature[]): boolean {
  const lost = defeated.reduce((sum, { xp }) => sum + xp, 0);
  const lead = (foe: Creature) => xpOf(foe.stats) * ((2 * foe.hp) / maxHpOf(foe, rules) - 1);
  return standing.reduce((sum, foe) => sum + lead(foe), 0) <= lost;
}

/** What the DM may want to settle now that a fight has ended. */
export function lingeringAfter(campaign: Campaign, fight: Encounter): Lingering[] {
  if (!fight.summary?.unsettled) return [];
  const living = combatantsOf(campaign, fight).filter(
    (each) => !each.dead && !isWaiting(each, fight),
  );
  const summonings = living.map(({ summoned }) => summoned?.castingId);
  const standing = living.filter((each) => givesXp(each) && !isBeaten(each, campaign.rules));
  const won =
    living.some((each) => isCharacter(each) && each.hp > 0) &&
    wereLosing(campaign, fight, standing);
  const foes = [...Map.groupBy(standing, ({ stats, hidden }) => `${hidden} ${stats.name}`)];
  return [
    ...living.filter(isRecurring).flatMap((each) => effectsOn(campaign, each, summonings)),
    ...summonsAmong(campaign, living),
    ...foes.flatMap(([key, alike]): Lingering[] => {
      const xp = alike.reduce((sum, { stats }) => sum + xpOf(stats), 0);
      const unseen = alike.some(({ hidden }) => hidden);
      const note = `${xp.toLocaleString('en')} XP${unseen ? ', still hidden' : ''}`;
      const creatureIds = alike.map(({ id }) => id);
      const text = nameOfAll(alike);
      return xp ? [{ key, kind: 'foes', text, note, ticked: won && !unseen, creatureIds }] : [];
    }),
  ];
}
