import { view } from '../app/screens.svelte';
import { sections, shown, type Section } from '../campaign/sections.svelte';
import type { Action } from '../ui/actions.svelte';

/** Actions of screens that may not be showing. */
export const actionsElsewhere = (): Action[] =>
  Object.entries(sections).map(([section, { action }]) => ({
    id: `section.${section}`,
    label: action,
    group: 'Campaign',
    run() {
      shown.section = section as Section;
      view.screen = 'campaign';
    },
  }));
