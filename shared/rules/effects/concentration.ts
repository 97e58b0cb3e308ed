import type { Campaign } from '../../schema/campaign';
import type { Condition, NewCondition } from '../../schema/condition';
import type { Creature } from '../../schema/creature';
import { isSrdCondition } from '../../tables/conditions';
import { effectKey } from './named';

/** The conditions that a creature's concentration keeps up, on anyone. */
export const sustainedBy = (campaign: Campaign, sourceId: string): Condition[] =>
  Object.values(campaign.creatures).flatMap(({ conditions }) =>
    conditions.filter((held) => held.sustained && held.sourceId === sourceId),
  );

/**
 * What a creature starts to concentrate on by sustaining a condition, or null if that is part of
 * the casting that it holds. An SRD condition is a spell's effect; any other name is the spell's own.
 */
export function spellBegunBy(
  campaign: Campaign,
  source: Creature,
  given: NewCondition,
): string | null {
  const spell = isSrdCondition(given.name) ? '' : given.name;
  if (source.concentration === null) return spell;
  if (!spell) return null;
  const kept = sustainedBy(campaign, source.id);
  if (effectKey(spell) !== effectKey(source.concentration))
    return source.concentration || kept.some(({ casting }) => !casting) ? spell : null;
  // More targets in the same round belong to the same casting.
  const rounds = given.lasts?.until === 'rounds' ? given.lasts.rounds : 0;
  const older = kept.some(
    ({ ends, casting }) => !casting && ends?.until === 'countdown' && ends.left < rounds,
  );
  return older ? spell : null;
}
