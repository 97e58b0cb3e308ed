import type { Location } from '@shared/schema/rules';
import { run, current } from '../current.svelte';

let last: Promise<unknown> = Promise.resolve();

/** Each edit waits for the one before it, so that two in quick succession both hold. */
export function changeLocations(edit: (locations: Location[]) => Location[]): Promise<boolean> {
  const send = () => run({ type: 'setRules', rules: { locations: edit(current.rules.locations) } });
  const done = last.then(send, send);
  last = done;
  return done;
}

export const changeLocation = (id: string, edit: (location: Location) => Location) =>
  changeLocations((all) => all.map((location) => (location.id === id ? edit(location) : location)));
