import { nameOf } from '@shared/rules/names';
import { isCharacter } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import { run } from '../current.svelte';
import type { Action } from '../ui/actions.svelte';
import { toast } from '../ui/toasts.svelte';
import { partyView } from './party-view.svelte';

/** What can be done with one member of the party, for its menu and for the palette. */
export function memberActions(creature: Creature): Action[] {
  const { id: creatureId, benched } = creature;
  const name = nameOf(creature);
  const bench = {
    id: 'party.bench',
    label: benched ? `Bring ${name} back into new encounters` : `Bench ${name}`,
    run: () => run({ type: 'editCreature', creatureId, changes: { benched: !benched } }),
  };
  return [
    { id: 'party.edit', label: `Edit ${name}`, run: () => (partyView.editor = { creatureId }) },
    ...(isCharacter(creature) ? [bench] : []),
    {
      id: 'party.delete',
      label: `Delete ${name}`,
      async run() {
        if (await run({ type: 'deleteCreature', creatureId }))
          toast(`${name} is deleted. Undo brings them back.`);
      },
    },
  ].map((action) => ({ ...action, group: 'Party' }));
}
