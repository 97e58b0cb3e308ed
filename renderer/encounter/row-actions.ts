import { formOn } from '@shared/rules/forms';
import { areCopies, copiesOf, rowOf } from '@shared/rules/encounter/groups';
import { combatantsOf, isCharacter, isWaiting } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { line } from '../command/line.svelte';
import { startLineFor } from '../command/purpose';
import { current, run } from '../current.svelte';
import type { Action } from '../ui/actions.svelte';
import { selection } from './selection.svelte';

/** Itself, and the copies that wait to come with it. */
export const waveOf = (creature: Creature, encounter: Encounter): string[] =>
  combatantsOf(current.campaign, encounter)
    .filter((other) => other.id === creature.id || areCopies(creature, other, encounter))
    .map(({ id }) => id);

/** Folding, waves, summons and forms, for the selected creature. */
export function rowActions(creature: Creature, encounter: Encounter): Omit<Action, 'group'>[] {
  const { id: creatureId, lair, hp } = creature;
  const { campaign } = current;
  const row = rowOf(campaign, encounter, creatureId);
  const [folded, waiting] = [row.length > 1, isWaiting(creature, encounter)];
  const form = formOn(creature);
  /** Several who are selected are meant alone. One stands for its fellows. */
  const meant = (fellows: () => string[]) => (selection.ids.length > 1 ? selection.ids : fellows());
  const copies = () => copiesOf(campaign, encounter, creature).map(({ id }) => id);
  return [
    {
      id: 'fold',
      words: 'group ungroup mob horde minions',
      label: folded ? 'Unfold into separate rows' : 'Fold with its copies into one row',
      key: 'Alt+G',
      disabled: lair || isCharacter(creature),
      run: () =>
        run({ type: 'fold', creatureIds: meant(folded ? () => row : copies), folded: !folded }),
    },
    {
      id: 'wave',
      words: 'wave reinforcements ambush',
      label: waiting ? 'Bring in now' : 'Hold back, to arrive later',
      key: 'Alt+W',
      disabled: isCharacter(creature),
      run: () =>
        run({
          type: 'setArrival',
          creatureIds: meant(() => (waiting ? waveOf(creature, encounter) : row)),
          arrives: waiting ? null : 'word',
        }),
    },
    {
      id: 'summon',
      label: 'Summon creatures',
      disabled: lair || hp === 0,
      run: () => startLineFor('/', creatureId, { summons: true }),
    },
    {
      id: 'form',
      label: form ? 'Leave its form, or take another' : 'Take a beast form',
      disabled: lair || hp === 0,
      run: () => line.start('>', { actorId: creatureId }),
    },
  ];
}
