import { dayMinutes, turnsPerMinute } from '../../clock';
import type { Cures, TableInjury } from '../../schema/injury-table';
import type { Rules } from '../../schema/rules';
import { briefUnits } from '../../vocabulary';
import type { WaitUnit } from '../../vocabulary';
import { either, ordinal, plural, spellKey } from '../../words';

export const medicineDc = ({ medicine }: Cures, rules: Rules): number | undefined =>
  medicine === 'campaign' ? rules.treatDc : medicine;

/** `spellLevel` is 0 for magic that uses no slot, and absent for healing that is not magic. */
export const yieldsToHealing = (cures: Cures, spellLevel: number | undefined): boolean =>
  spellLevel !== undefined && (!!cures.magic || spellLevel >= (cures.spellLevel ?? Infinity));

export const yieldsToSpell = ({ spells = [] }: Cures, name: string): boolean =>
  spells.some((spell) => spellKey(spell.trim()) === spellKey(name));

export type Wait = NonNullable<Cures['wait' | 'briefWait']>;
type Progress = Pick<TableInjury, 'waited' | 'rolledWait'>;

export const waitOf = (cures: Cures): Wait | undefined => cures.wait ?? cures.briefWait;

export const isBrief = (unit: WaitUnit): unit is (typeof briefUnits)[number] =>
  briefUnits.some((brief) => brief === unit);

/** The cures that hold this wait, and no other. */
export function asCures({ unit, ...length }: Omit<Wait, 'unit'> & { unit: WaitUnit }): Cures {
  return isBrief(unit) ? { briefWait: { ...length, unit } } : { wait: { ...length, unit } };
}

/** How much of an injury's `waited` makes one of the unit. */
const unitSizes: Partial<Record<WaitUnit, number>> = {
  minute: turnsPerMinute,
  hour: 60 * turnsPerMinute,
  day: dayMinutes,
};

/** In the wait's own unit. None is left at 0 or less. */
export const waitLeft = ({ count, unit }: Wait, { waited, rolledWait = count }: Progress): number =>
  Math.ceil(rolledWait - waited / (unitSizes[unit] ?? 1));

export const waitUnitNames: Record<WaitUnit, [one: string, many: string]> = {
  round: ['round', 'rounds'],
  minute: ['minute', 'minutes'],
  hour: ['hour', 'hours'],
  shortRest: ['short or long rest', 'short or long rests'],
  longRest: ['long rest', 'long rests'],
  day: ['day', 'days'],
  downtimeDay: ['day of downtime', 'days of downtime'],
};

/** What is left of it, for an injury. Dice are told as dice until they have been rolled. */
export function waitText(wait: Wait, progress: Progress = { waited: 0 }): string {
  const [one, many] = waitUnitNames[wait.unit];
  if (wait.dice && !progress.rolledWait) return `${wait.dice} ${many}`;
  const left = Math.max(1, waitLeft(wait, progress));
  const more = left < (progress.rolledWait ?? wait.count) ? 'more ' : '';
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
  const wait = waitOf(cures);
  return [
    ...magicalCures(cures),
    ...(dc ? [`DC ${dc} Medicine`] : []),
    ...(cures.town ? ['treatment in a town'] : []),
    ...(wait ? [waitText(wait)] : []),
  ];
}

export function curesText(cures: Cures, rules: Rules, progress?: Progress): string {
  const wait = waitOf(cures);
  const ways = either(waysToEnd({ ...cures, wait: undefined, briefWait: undefined }, rules));
  const ends = [ways && `with ${ways}`, wait && `after ${waitText(wait, progress)}`].filter(
    Boolean,
  );
  return ends.length ? `Ends ${ends.join(', or ')}.` : 'It never mends.';
}
