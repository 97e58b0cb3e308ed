import type { Command } from '@shared/schema/command';
import type { Encounter } from '@shared/schema/encounter';
import { run } from '../current.svelte';
import { exportThing } from '../transfer/export-thing';
import type { Action } from '../ui/actions.svelte';

type Status = Encounter['status'];

/** What can be done to the open encounter in its present state. */
export function encounterActions({ id: encounterId, status }: Encounter): Action[] {
  const action = (id: string, label: string, command: Command, when: Status[], key?: string) => ({
    id: `encounter.${id}`,
    label,
    key,
    group: 'Encounter',
    disabled: !when.includes(status),
    run: () => run(command),
  });
  const live: Status[] = ['prepared', 'running', 'paused'];
  const start = status === 'paused' ? 'Resume the fight' : 'Start the fight';
  return [
    action('next', 'Next turn', { type: 'nextTurn' }, ['running'], 'Space'),
    action('start', start, { type: 'startFight' }, ['prepared', 'paused'], 'Space'),
    action('initiative', 'Roll initiative', { type: 'rollInitiative' }, ['prepared']),
    action(
      'monsterInitiative',
      'Roll initiative for monsters only',
      { type: 'rollInitiative', monstersOnly: true },
      ['prepared'],
    ),
    action('lair', 'Add a lair action row', { type: 'addLair' }, live),
    action('pause', 'Pause the fight', { type: 'pauseFight' }, ['running']),
    action('end', 'End the fight', { type: 'endFight' }, ['running', 'paused'], 'Ctrl+Enter'),
    action('copy', 'Copy this encounter', { type: 'copyEncounter', encounterId }, [
      ...live,
      'ended',
    ]),
    {
      id: 'encounter.export',
      label: 'Export this encounter',
      group: 'Encounter',
      run: () => exportThing({ kind: 'encounter', id: encounterId }),
    },
    action('delete', 'Delete this encounter', { type: 'deleteEncounter', encounterId }, [
      ...live,
      'ended',
    ]),
  ];
}
