import type { Creature } from '../../schema/creature';
import type { Encounter } from '../../schema/encounter';
import type { Rules } from '../../schema/rules';
import { actingIn } from './groups';
import { isHeldBySurprise } from './turn-order';
import { isWaiting } from '../roster';

/** Why it can take no legendary action at this point of a fight, or null when it can. */
export function legendaryBar(creature: Creature, fight: Encounter, rules: Rules): string | null {
  if (actingIn(fight).includes(creature.id))
    return 'cannot take a legendary action on its own turn';
  if (isWaiting(creature, fight)) return 'has not arrived yet';
  const surprised = isHeldBySurprise(creature.seats[fight.id], rules);
  return surprised ? 'is surprised until its first turn has passed' : null;
}
