import { dayMinutes } from '../../clock';
import type { Cures } from '../../schema/injury-table';
import type { Rules } from '../../schema/rules';
import type { WaitUnit } from '../../vocabulary';
import { either, ordinal, plural, spellKey } from '../../words';

export const medicineDc = ({ medicine }: Cures, rules: Rules): number | undefined =>
  medicine === 'campaign' ? rules.treatDc : medicine;

/** `spellLevel` is 0 for magic that uses no slot, and absent for healing that is not magic. */
export const yieldsToHealing = (cures: Cures, spellLevel: number | undefined): boolean =>
  spellLevel !== undefined && (!!cures.magic || spellLevel >= (cures.spellLevel ?? Infinity));

export const yieldsToSpell = ({ spells = [] }: Cures, name: string): boolean =>
  spells.some((spell) => spellKey(spell.trim()) === spellKey(name));

/** How much of an injury's `waited` makes one of the unit. */
export const unitSize = (unit: WaitUnit): number => (unit === 'day' ? dayMinutes : 1);

export const waitUnitNames: Record<WaitUnit, [one: string, many: string]> = {
  shortRest: ['short or long rest', 'short or long rests'],
  longRest: ['long rest', 'long rests'],
  day: ['day', 'days'],
  downtimeDay: ['day of downtime', 'days of downtime'],
};

export function waitText({ count, unit }: NonNullable<Cures['wait']>, waited = 0): string {
  const left = Math.max(1, Math.ceil(count - waited / unitSize(unit)));
  const [one, many] = waitUnitNames[unit];
  const more = left < count ? 'more ' : '';
  return plural(left, more + one, more + many);
}

export const magicalCures = ({ magic, spellLevel, spells = [] }: Cures): string[] => [
  ...(magic ? ['any magical healing'] : []),
  ...(spellLevel && !magic
    ? [`a healing spell of ${ordinal(spellLevel)} level${spellLevel < 9 ? ' or higher' : ''}`]
    : []),
  ...spells,
];

/** Each way in which it can end, in a few words. */
export function waysToEnd(cures: Cures, rules: Rules): string[] {
  const dc = medicineDc(cures, rules);
  return [
    ...magicalCures(cures),
    ...(dc ? [`DC ${dc} Medicine`] : []),
    ...(cures.town ? ['treatment in a town'] : []),
    ...(cures.wait ? [waitText(cures.wait)] : []),
  ];
}

export function curesText({ wait, ...cures }: Cures, rules: Rules, waited = 0): string {
  const ways = either(waysToEnd(cures, rules));
  const ends = [ways && `with ${ways}`, wait && `after ${waitText(wait, waited)}`].filter(Boolean);
  return ends.length ? `Ends ${ends.join(', or ')}.` : 'It never mends.';
}
