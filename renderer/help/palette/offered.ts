// Everything that the palette offers: the actions of the screen that shows, and of all the others.
import { tick } from 'svelte';
import { nameOf } from '@shared/rules/names';
import { rosterOf } from '@shared/rules/roster';
import { capital } from '@shared/words';
import { view, type Screen } from '../../app/screens.svelte';
import { sections, shown, type Section } from '../../campaign/sections.svelte';
import { modes } from '../../command/modes/modes';
import { current } from '../../current.svelte';
import { creatureActions } from '../../encounter/creature-actions';
import { encounterActions } from '../../encounter/encounter-actions';
import { selection } from '../../encounter/selection.svelte';
import { memberActions } from '../../party/member-actions';
import { partyActions } from '../../party/party-actions';
import { allActions, type Action } from '../../ui/actions.svelte';
import { attempt, toast } from '../../ui/toasts.svelte';

const lineWords: Record<string, string> = {
  '-': 'hit hurt hp critical',
  '+': 'healing cure potion temporary temp hp',
  '.': 'add status effect exhaustion poisoned prone stunned',
  '=': 'd20',
  '/': 'monster enemy foe combatant',
  '>': 'polymorph shapechange',
};

/**
 * Actions that only their screen can make, by id or by a button's name: the label, and any more
 * words to find it by.
 */
const onlyOnScreen: Partial<Record<Screen, Record<string, [label: string, words?: string]>>> = {
  encounter: {
    'encounter.new': ['New encounter', 'prepare'],
    'encounter.switch': ['Open another encounter', 'switch'],
    'encounter.notes': ['Rename the encounter, or edit its notes'],
    'new.monster': ['New monster'],
    ...Object.fromEntries(
      Object.entries(modes).map(([sign, { verb }]) => [`line.${sign}`, [verb, lineWords[sign]]]),
    ),
    forecast: ['Forecast this fight'],
    legendary: ['Take a legendary action'],
    'encounter.settle': ['Settle what lingers after the fight'],
    Portrait: ['Portrait', 'set change add'],
    'Add an injury': ['Add an injury'],
    'Edit hit points': ['Edit hit points', 'hp maximum set'],
    amend: ['Amend the last hit'],
    'initiative.type': ['Type initiative', 'set enter'],
    'creature.identify': ['Identify its level, conceal it, or give an alias'],
  },
  library: {
    'library.new': ['New stat block'],
    'library.creatures': ['Look up creatures', 'monster bestiary'],
    'library.spells': ['Look up spells'],
    'library.conditions': ['Look up conditions'],
    'library.books': ['Get more books', 'download open5e'],
    'library.deleted': ['Bring back a deleted stat block', 'restore'],
  },
  print: {
    'print.pamphlet': ['Print: Pamphlet', 'handout leaflet'],
    'print.dm-screen': ['Print: DM screen', 'gm inserts cheat sheet'],
    'print.tracker': ['Print: Tracker', 'injury strips'],
    'print.encounter': ['Print: Encounter sheet'],
    'print.save': ['Save as PDF'],
    'print.send': ['Send the sheet to a printer'],
  },
};

/** The Encounter screen never has to load, and only its panel comes a frame late. */
const longestWaitMs = (screen: Screen) => (screen === 'encounter' ? 1000 : 5000);

/** The screen may have to load first, and Print's actions then wait for its preview. */
async function runOn(screen: Screen, id: string): Promise<void> {
  view.screen = screen;
  const giveUpAt = Date.now() + longestWaitMs(screen);
  while (view.screen === screen) {
    await tick();
    const action = allActions().find((each) => each.id === id || each.label === id);
    if (action && !action.disabled) return void action.run();
    if (Date.now() > giveUpAt) return toast('That cannot be done just now.');
    await new Promise(requestAnimationFrame);
  }
}

/** Its key is left out, as that works only on its own screen. */
const trip = (screen: Screen, { key: _key, ...action }: Omit<Action, 'run'>): Action => ({
  ...action,
  disabled: action.disabled || screen === view.screen,
  run: () => runOn(screen, action.id),
});

function campaignActions(): Action[] {
  const { encounter } = current;
  const { creature } = selection;
  const ofCreature = encounter && creature ? creatureActions(creature, encounter) : [];
  return [
    ...partyActions().map(({ key: _key, ...action }) => action),
    ...rosterOf(current.campaign).flatMap((member) =>
      memberActions(member).map((action) => ({
        ...action,
        id: `${action.id}.${member.id}`,
        run: () => ((view.screen = 'party'), action.run()),
      })),
    ),
    ...(encounter ? encounterActions(encounter) : []).map((action) => trip('encounter', action)),
    ...ofCreature.map((action) =>
      trip('encounter', { ...action, detail: creature && nameOf(creature) }),
    ),
    ...Object.entries(onlyOnScreen).flatMap(([screen, actions]) =>
      Object.entries(actions).map(([id, [label, words]]) =>
        trip(screen as Screen, { id, label, words, group: capital(screen) }),
      ),
    ),
    ...Object.entries(sections).map(([section, { action, ...more }]) => ({
      id: `section.${section}`,
      label: action,
      words: 'words' in more ? more.words : undefined,
      group: 'Campaign',
      run() {
        shown.section = section as Section;
        view.screen = 'campaign';
      },
    })),
  ];
}

const themeActions: Action[] = (['dark', 'light', 'system'] as const).map((theme) => ({
  id: `theme.${theme}`,
  label: `${capital(theme)} theme`,
  words: 'mode colours colors',
  group: 'Settings',
  run: () => attempt('settings.set', { theme }),
}));

export function offeredActions(): Action[] {
  const elsewhere = current.status === 'open' ? campaignActions() : [];
  const wordsFor = ({ id, label }: Action) =>
    elsewhere.find((action) => [id, label].includes(action.id))?.words;
  const here = allActions().map((action) => ({ words: wordsFor(action), ...action }));
  const isHere = ({ id, label }: Action) =>
    here.some((own) => own.id === id || own.label === label);
  return [...here, ...elsewhere.filter((action) => !isHere(action)), ...themeActions].filter(
    ({ id, disabled }) => !disabled && id !== 'palette',
  );
}
