import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import type { InjuryLevel } from '../../vocabulary';
import { injuriesOf } from './injuries-of';
import { levelName } from './levels';

/** "Uninjured" speaks of hit points alone, and would stand beside "Cannot use that arm". */
export const levelLabel = (level: InjuryLevel, creature: Creature, rules: Rules): string =>
  level === 'uninjured' && injuriesOf(creature, rules).length > 0
    ? 'Full HP'
    : levelName(level, rules);
