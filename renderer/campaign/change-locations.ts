import type { Location } from '@shared/schema/rules';
import { run, current } from '../current.svelte';

export const changeLocations = (edit: (locations: Location[]) => Location[]): Promise<boolean> =>
  run({ type: 'setRules', rules: { locations: edit(current.rules.locations) } });

export const changeLocation = (id: string, edit: (location: Location) => Location) =>
  changeLocations((all) => all.map((location) => (location.id === id ? edit(location) : location)));
