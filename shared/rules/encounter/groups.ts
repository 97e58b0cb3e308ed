import type { Campaign } from '../../schema/campaign';
import type { Creature } from '../../schema/creature';
import type { Encounter } from '../../schema/encounter';
import type { Rules } from '../../schema/rules';
import type { Feature } from '../../schema/stat-block';
import { isIncapacitated } from '../effects/influences';
import { nameOf } from '../names';
import { combatantsOf, isCharacter } from '../roster';
import { usesLeft } from '../uses';

/** The id that the members of one folded row share. */
export function foldOf(creature: Creature | undefined, { id }: Encounter): string | undefined {
  const seat = creature?.seats[id];
  return seat?.folded ? seat.group : undefined;
}

/** The order as rows: a creature to each, or the members of a folded group. */
export const rowsOf = ({ creatures }: Campaign, encounter: Encounter): string[][] => [
  ...Map.groupBy(encounter.order, (id) => foldOf(creatures[id], encounter) ?? id).values(),
];

/** All in a creature's row, itself included. */
export function rowOf({ creatures }: Campaign, encounter: Encounter, id: string): string[] {
  const fold = foldOf(creatures[id], encounter);
  return fold
    ? encounter.order.filter((each) => foldOf(creatures[each], encounter) === fold)
    : [id];
}

/** Everyone whose turn it is. */
export function actingIn({ activeId, sharingTurn, order }: Encounter): string[] {
  if (!activeId) return [];
  if (!sharingTurn) return [activeId];
  const sharing = new Set(sharingTurn);
  return [activeId, ...order.filter((id) => id !== activeId && sharing.has(id))];
}

export function nameOfTurn({ sharingTurn }: Encounter, active: Creature): string {
  if (active.lair) return 'Lair actions';
  return sharingTurn ? `${active.stats.name} group’s turn` : `${nameOf(active)}’s turn`;
}

/** Whether a copy is fit to use a feature along with the others. */
export const canJoinIn = (creature: Creature, feature: Feature, rules: Rules): boolean =>
  usesLeft(creature, feature) > 0 && !isIncapacitated(creature, rules);

/** Whether two could stand in one row: of one name and one side, and here or to come together. */
export function areCopies(a: Creature, b: Creature, { id }: Encounter): boolean {
  const comes = ({ seats: { [id]: seat } }: Creature) => (seat?.waiting ? seat.arrives : 0);
  const single = (each: Creature) => each.lair || isCharacter(each);
  return (
    !single(a) &&
    !single(b) &&
    a.stats.name === b.stats.name &&
    a.ally === b.ally &&
    comes(a) === comes(b)
  );
}

/** Itself, then the copies that share its initiative roll, or with no shared roll all its copies. */
export function copiesOf(campaign: Campaign, encounter: Encounter, creature: Creature): Creature[] {
  const groupOf = ({ seats }: Creature) => seats[encounter.id]?.group;
  const others = combatantsOf(campaign, encounter).filter(
    (other) => other.id !== creature.id && areCopies(creature, other, encounter),
  );
  const sharing = others.filter((other) => groupOf(other) && groupOf(other) === groupOf(creature));
  return [creature, ...(sharing.length ? sharing : others.filter((o) => !foldOf(o, encounter)))];
}
