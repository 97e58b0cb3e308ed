import { turnsPerMinute } from '../../clock';
import type { Condition } from '../../schema/condition';
import { abilityNames } from '../../vocabulary';
import { plural } from '../../words';

/** "7 rounds", "10 minutes" or "8 hours", rounded up once it is long. */
export function roundsText(rounds: number, short = false): string {
  const minutes = Math.ceil(rounds / turnsPerMinute);
  const [count, unit, mark] =
    minutes <= 2
      ? [rounds, 'round', '']
      : minutes < 120
        ? [minutes, 'minute', ' min']
        : [Math.ceil(minutes / 60), 'hour', ' h'];
  return short ? count + mark : plural(count, unit);
}

/** For the DM: it may name a hidden creature. Empty when it lasts until removed. */
export function conditionEndText({ ends }: Pick<Condition, 'ends'>): string {
  if (!ends) return '';
  if (ends.until === 'longRest') return 'until a long rest';
  if (ends.until === 'countdown') return ends.label ?? roundsText(ends.left);
  const most = ends.rounds ? `, at most ${roundsText(ends.rounds)}` : '';
  return `until a DC ${ends.dc} ${abilityNames[ends.ability]} save${most}`;
}
