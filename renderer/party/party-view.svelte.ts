import type { timeSpans } from '@shared/vocabulary';

export type Span = (typeof timeSpans)[number];

export const pages = ['care', 'history', 'report'] as const;

/** What the Party screen has open. It outlives the screen, so that the palette can reach it. */
export const partyView = $state({
  /** The last one picked is shown in the side panel. */
  selectedIds: [] as string[],
  page: 'care' as (typeof pages)[number],
  form: null as Span | 'clock' | null,
  /** The stat block editor: for someone new of this kind, or for the creature with this id. */
  editor: null as { kind: 'character' | 'npc' } | { creatureId: string } | null,
});

/** Binds a popover. One that closes late must not close the next. */
export function showForm(form: typeof partyView.form, open: boolean): void {
  if (open) partyView.form = form;
  else if (partyView.form === form) partyView.form = null;
}
