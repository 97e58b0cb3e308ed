import { ownStats } from '@shared/rules/forms';
import { rowOf } from '@shared/rules/encounter/groups';
import { nameOf } from '@shared/rules/names';
import { isMakingDeathSaves } from '@shared/rules/injuries/levels';
import { isFoe } from '@shared/rules/roster';
import type { CommandOf } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { current, run } from '../current.svelte';
import type { Action } from '../ui/actions.svelte';
import { editing } from './editing.svelte';
import { rowActions } from './row-actions';
import { selection } from './selection.svelte';

const allOf = (ids: string[]) => (ids.length > 1 ? ` (all ${ids.length})` : '');

/** What can be done to the selected creature: its menu, its keys and its palette entries. */
export function creatureActions(creature: Creature, encounter: Encounter): Action[] {
  const { id: creatureId, stats, ally, hidden, concentration, lair } = creature;
  const { surprised, reactionUsed } = creature.seats[encounter.id] ?? {};
  const row = rowOf(current.campaign, encounter, creatureId);
  const at = encounter.order.indexOf(row[0] ?? '');
  const edit = (changes: CommandOf<'editCreature'>['changes']) =>
    run({ type: 'editCreature', creatureId, changes });
  const move = (to: number) => run({ type: 'moveInOrder', creatureId, to });
  const { ids } = selection;
  const living = ids.filter((id) => {
    const each = current.campaign.creatures[id];
    return each && !each.dead && !each.lair;
  });
  const forAll = (
    label: string,
    commandFor: (creatureId: string) => CommandOf<'together'>['commands'][number],
    those = ids,
  ) => ({
    label: label + allOf(those),
    run: () =>
      run({
        type: 'together',
        label: `a change to ${those.length} creatures`,
        commands: those.map(commandFor),
      }),
  });

  const actions: Omit<Action, 'group'>[] = [
    { id: 'edit', label: 'Edit the stat block', key: 'Alt+E', run: () => editing.edit(creature) },
    {
      id: 'concentrate',
      label: concentration === null ? 'Start concentrating' : 'Stop concentrating',
      key: 'Alt+C',
      disabled: lair,
      run: () => run({ type: 'concentrate', creatureId, on: concentration === null ? '' : null }),
    },
    {
      id: 'reaction',
      key: 'Alt+R',
      disabled: lair,
      ...forAll(
        reactionUsed ? 'Give the reaction back' : 'Mark the reaction used',
        (creatureId) => ({ type: 'editSeat', creatureId, reactionUsed: !reactionUsed }),
      ),
    },
    {
      id: 'surprise',
      key: 'Alt+S',
      disabled: lair,
      ...forAll(surprised ? 'No longer surprised' : 'Mark as surprised', (creatureId) => ({
        type: 'editSeat',
        creatureId,
        surprised: !surprised,
      })),
    },
    {
      id: 'hide',
      key: 'Alt+H',
      ...forAll(hidden ? 'Reveal to players' : 'Hide from players', (creatureId) => ({
        type: 'editCreature',
        creatureId,
        changes: { hidden: !hidden },
      })),
    },
    {
      id: 'up',
      label: 'Move up the order',
      key: 'Alt+Up',
      disabled: at < 1,
      run: () => move(at - 1),
    },
    {
      id: 'down',
      label: 'Move down the order',
      key: 'Alt+Down',
      disabled: at + row.length === encounter.order.length,
      run: () => move(at + row.length),
    },
    ...rowActions(creature, encounter),
    {
      id: 'ally',
      disabled: lair || stats.kind === 'character',
      ...forAll(ally ? 'Mark as a foe' : 'Mark as an ally', (creatureId) => ({
        type: 'editCreature',
        creatureId,
        changes: { ally: !ally },
      })),
    },
    {
      id: 'npc',
      label: 'Keep as a recurring NPC',
      disabled: lair || stats.kind !== 'monster',
      run: () => edit({ stats: { ...ownStats(creature), kind: 'npc', name: nameOf(creature) } }),
    },
    {
      id: 'stabilise',
      label: 'Stabilise with no check',
      disabled: !isMakingDeathSaves(creature),
      run: () => run({ type: 'stabilise', creatureId }),
    },
    {
      id: 'kill',
      disabled: living.length === 0,
      ...forAll('Kill', (creatureId) => ({ type: 'kill', creatureId }), living),
    },
    {
      id: 'yield',
      label: `Remove as fled or surrendered, for XP${allOf(ids)}`,
      disabled: !isFoe(creature) || creature.hp === 0 || encounter.status === 'prepared',
      run: () => run({ type: 'leave', creatureIds: ids, defeated: true }),
    },
    {
      id: 'leave',
      label: `Remove from the fight${allOf(ids)}`,
      key: 'Delete',
      run: () => run({ type: 'leave', creatureIds: ids }),
    },
  ];
  return actions.map((action) => ({
    ...action,
    id: `creature.${action.id}`,
    group: 'Selected creature',
  }));
}
