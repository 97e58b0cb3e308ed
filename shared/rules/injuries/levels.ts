import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import { injuryLevels } from '../../vocabulary';
import type { InjuryLevel } from '../../vocabulary';
import { capital } from '../../words';
import { findFlag, influencesOn, maximumOf } from '../effects/influences';
import { levelAt, thresholdsFor } from './thresholds';
import type { Thresholds } from './thresholds';

export const maxHpOf = (creature: Creature, rules: Rules): number =>
  maximumOf(creature, rules).value;

export const thresholdsOf = (creature: Creature, rules: Rules): Thresholds =>
  thresholdsFor(creature.stats, maxHpOf(creature, rules));

export const levelOf = (creature: Creature, rules: Rules, hp = creature.hp): InjuryLevel =>
  creature.dead ? 'dead' : levelAt(hp, thresholdsOf(creature, rules));

/** The five that a campaign can rename. */
export const livingLevels = injuryLevels.filter((level) => level !== 'dead');

export const levelName = (level: InjuryLevel, { levelNames }: Pick<Rules, 'levelNames'>): string =>
  levelNames?.[level] ?? capital(level);

/** At 0 HP, alive and not stable. */
export const isMakingDeathSaves = (creature: Creature): boolean =>
  creature.hp === 0 && !creature.dead && !creature.stable && creature.makesDeathSaves;

/** A troll at 0 HP is down, but not yet beaten. */
export const isBeaten = (creature: Creature, rules: Rules): boolean =>
  !!creature.dead ||
  (creature.hp === 0 &&
    (!!creature.stable || !findFlag(influencesOn(creature, rules), 'diesOnItsTurn')));
