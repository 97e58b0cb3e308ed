import type { Campaign } from '../../schema/campaign';
import type { Creature } from '../../schema/creature';
import { isSrdCondition } from '../../tables/conditions';

/**
 * What a creature starts to concentrate on by sustaining a condition, or null if that is part of
 * what it holds already. An SRD condition is a spell's effect; any other name is the spell's own.
 */
export function spellBegunBy(campaign: Campaign, source: Creature, name: string): string | null {
  const spell = isSrdCondition(name.trim().toLowerCase()) ? '' : name.trim();
  if (source.concentration === null) return spell;
  if (!spell || spell.toLowerCase() === source.concentration.toLowerCase()) return null;
  const sustainsAny = Object.values(campaign.creatures).some(({ conditions }) =>
    conditions.some(({ sustained, sourceId }) => sustained && sourceId === source.id),
  );
  return source.concentration || sustainsAny ? spell : null;
}
