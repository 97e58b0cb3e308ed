import { daysPerWeek } from '@shared/clock';
import { daysPerMonth } from '@shared/rules/injuries/prognosis';
import { momentOf } from '@shared/rules/injuries/recovery';
import type { Creature } from '@shared/schema/creature';
import type { Injury } from '@shared/schema/injury';
import { plural } from '@shared/words';

/** When an injury's next save comes, in a few words. */
export function nextSaveText({ duration }: Injury, { downtimeDays }: Creature): string {
  return {
    turn: 'at turn’s end',
    minute: 'after a minute',
    longRest: 'after a long rest',
    week: `in ${plural(daysPerWeek - downtimeDays, 'day')} of downtime`,
  }[momentOf(duration)];
}

export function daysText(days: number): string {
  if (days < 14) return plural(Math.max(1, Math.round(days)), 'day');
  if (days < 84) return `${Math.round(days / daysPerWeek)} weeks`;
  return days < 730
    ? `${Math.round(days / daysPerMonth)} months`
    : `${Math.round(days / 365).toLocaleString('en')} years`;
}
