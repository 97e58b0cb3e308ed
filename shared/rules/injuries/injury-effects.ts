import type { Injury, Place } from '../../schema/injury';
import type { Modifier } from '../../schema/modifier';
import type { Effect, Location, Rules } from '../../schema/rules';
import type { StatBlock } from '../../schema/stat-block';
import { capital } from '../../words';
import { acUnder, changed } from '../effects/numbers';

export const locationOf = (place: Place | null, rules: Rules): Location | undefined =>
  rules.locations.find(({ id }) => id === place?.locationId);

export const offeredLocations = (rules: Rules): Location[] =>
  rules.locations.filter(({ retired }) => !retired);

/** "Left arm", "Head", or "Injury" while it has no place. */
export function placeName(place: Place | null, rules: Rules): string {
  const location = locationOf(place, rules);
  if (!location) return 'Injury';
  return place?.side ? `${capital(place.side)} ${location.name.toLowerCase()}` : location.name;
}

type Tailored = Pick<Injury, 'place' | 'severity' | 'dropped' | 'chosen'>;

const fitsByDefault = {
  flier: ({ speeds }: StatBlock) => !!speeds.fly,
  specialSpeed: ({ speeds }: StatBlock) => !!(speeds.fly || speeds.climb || speeds.swim),
  nobody: () => false,
};

/** The location's effects up to this Severity, with one picked from each tier's two. */
export function effectsInReach(injury: Tailored, stats: StatBlock, rules: Rules): Effect[] {
  const reached = (locationOf(injury.place, rules)?.effects ?? []).filter(
    ({ tier, retired }) => tier <= injury.severity && !retired,
  );
  const passedOver = reached.map(({ id, instead }) => {
    if (!instead || !reached.some((effect) => effect.id === instead.of)) return null;
    const picked =
      injury.chosen.includes(id) ||
      (!injury.chosen.includes(instead.of) && fitsByDefault[instead.defaultFor](stats));
    return picked ? instead.of : id;
  });
  return reached.filter(({ id }) => !passedOver.includes(id)).sort((a, b) => b.tier - a.tier);
}

/** The table's effects that apply, worst first. */
export function effectsOf(injury: Tailored, stats: StatBlock, rules: Rules): Effect[] {
  const immune = (modifier: Modifier) =>
    modifier.kind === 'condition' && stats.conditionImmunities.includes(modifier.name);
  const effects = effectsInReach(injury, stats, rules).filter(
    ({ id, modifiers }) =>
      !injury.dropped.includes(id) && !(modifiers.length > 0 && modifiers.every(immune)),
  );
  return rules.cumulative ? effects : effects.filter(({ tier }) => tier === effects[0]?.tier);
}

/** What to tell the table: worst first, without what a worse effect makes moot. */
export function effectTexts(injury: Injury, stats: StatBlock, rules: Rules): string[] {
  const effects = effectsOf(injury, stats, rules);
  const moot = new Set(effects.flatMap(({ covers }) => covers ?? []));
  const speed = Math.max(0, ...Object.values(stats.speeds));
  // Which AC or speed effect bites hardest depends on the creature.
  for (const under of [
    (modifier: Modifier) => acUnder(modifier, stats),
    (modifier: Modifier) => changed(modifier, 'speed', stats.speeds.walk || speed),
  ]) {
    const rivals = effects.flatMap(({ id, modifiers: [only, ...more] }) => {
      const value = only && more.length === 0 ? under(only) : null;
      return value === null ? [] : [{ id, value }];
    });
    for (const { id } of rivals.sort((a, b) => a.value - b.value).slice(1)) moot.add(id);
  }
  return [...effects.filter(({ id }) => !moot.has(id)), ...injury.own].map(({ text }) => text);
}
