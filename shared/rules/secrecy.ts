import type { Condition } from '../schema/condition';
import type { Creature } from '../schema/creature';
import type { Encounter } from '../schema/encounter';
import { isSrdCondition } from '../tables/conditions';
import { isCharacter, isWaiting } from './roster';

/** Whether players know that it is in the fight. */
export const isInSight = (creature: Creature, fight: Encounter): boolean =>
  !creature.hidden && !isWaiting(creature, fight);

/** Whether players may know its hit points and injuries. The unconscious put on no act. */
export const isHealthOpen = (creature: Creature): boolean =>
  isCharacter(creature) && !creature.hidden && (!creature.concealing || creature.hp === 0);

/** The DM's own wording is secret until shown, and a standard condition only once it is hidden. */
export const isSecret = ({ name, shown }: Pick<Condition, 'name' | 'shown'>): boolean =>
  !(shown ?? isSrdCondition(name));
