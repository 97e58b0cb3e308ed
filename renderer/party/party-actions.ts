import { rosterOf, runningFightOf } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import { timeSpans } from '@shared/vocabulary';
import { view } from '../app/screens.svelte';
import { current } from '../current.svelte';
import type { Action } from '../ui/actions.svelte';
import { partyView } from './party-view.svelte';
import { spans } from './spans';

export const timeIsWaiting = ({ questions }: Campaign): boolean =>
  questions.some(({ kind }) => kind === 'time');

export const timeIsStopped = (campaign: Campaign): boolean =>
  !!runningFightOf(campaign) || timeIsWaiting(campaign);

const show = (changes: Partial<typeof partyView>) => () => {
  Object.assign(partyView, changes);
  view.screen = 'party';
};

/** These work from any screen. While time is stopped they lead to the banner that says why. */
export function partyActions(): Action[] {
  const disabled = rosterOf(current.campaign).length === 0;
  const open = (form: typeof partyView.form) =>
    show(timeIsStopped(current.campaign) ? {} : { form });
  return [
    ...timeSpans.map((span) => ({
      id: `party.${span}`,
      label: spans[span].action,
      key: spans[span].key,
      disabled,
      run: open(span),
    })),
    { id: 'party.clock', label: 'Set the campaign clock', disabled, run: open('clock') },
    { id: 'party.character', label: 'New character', run: show({ editor: { kind: 'character' } }) },
    { id: 'party.npc', label: 'New recurring NPC', run: show({ editor: { kind: 'npc' } }) },
    {
      id: 'party.history',
      label: 'Show the history of wounds and scars',
      disabled,
      run: show({ page: 'history' }),
    },
  ].map((action) => ({ ...action, group: 'Party' }));
}
