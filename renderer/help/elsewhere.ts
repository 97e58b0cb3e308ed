import { capital } from '@shared/words';
import { view, type Screen } from '../app/screens.svelte';
import { sections, shown, type Section } from '../campaign/sections.svelte';
import { encounterActions } from '../encounter/encounter-actions';
import { partyActions } from '../party/party-actions';
import { current } from '../current.svelte';
import { allActions, runAction, type Action } from '../ui/actions.svelte';
import { toast } from '../ui/toasts.svelte';

/** A screen offers its actions only while it shows. These are the ones worth a trip, by id. */
const worthATrip: Partial<Record<Screen, Record<string, string>>> = {
  encounter: {
    'encounter.new': 'New encounter',
    'new.monster': 'New monster',
  },
  library: {
    'library.new': 'New stat block',
    'library.books': 'Get more books',
    'library.spells': 'Look up spells',
    'library.conditions': 'Look up conditions',
  },
  print: { 'print.save': 'Save the sheet as PDF', 'print.send': 'Send the sheet to a printer' },
};

const longestWaitMs = 5000;

/** The screen may have to load first, and Print's actions then wait for its preview. */
async function runOn(screen: Screen, id: string): Promise<void> {
  view.screen = screen;
  const giveUpAt = Date.now() + longestWaitMs;
  while (view.screen === screen) {
    const action = allActions().find((each) => each.id === id);
    if (action && !action.disabled) return runAction(id);
    if ((action && screen !== 'print') || Date.now() > giveUpAt)
      return toast('That cannot be done just now.');
    await new Promise(requestAnimationFrame);
  }
}

/** Actions of the screens that are not showing. Each goes to its screen first. */
export function actionsElsewhere(): Action[] {
  const trip = (screen: Screen, id: string, label: string): Action[] =>
    screen === view.screen
      ? []
      : [{ id, label, group: capital(screen), run: () => runOn(screen, id) }];
  const { encounter } = current;
  return [
    // Their keys work only on their own screen.
    ...(view.screen === 'party' ? [] : partyActions()).map(({ key: _key, ...action }) => action),
    ...(encounter ? encounterActions(encounter) : [])
      .filter(({ disabled }) => !disabled)
      .flatMap(({ id, label }) => trip('encounter', id, label)),
    ...Object.entries(worthATrip).flatMap(([screen, labels]) =>
      Object.entries(labels).flatMap(([id, label]) => trip(screen as Screen, id, label)),
    ),
    ...Object.entries(sections).map(([section, { action }]) => ({
      id: `section.${section}`,
      label: action,
      group: 'Campaign',
      run() {
        shown.section = section as Section;
        view.screen = 'campaign';
      },
    })),
  ];
}
