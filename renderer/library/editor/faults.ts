import { createContext } from 'svelte';
import type { Faults } from './read-form';

/** How each field of the editor learns what is wrong with it. */
export const [getFaults, setFaults] = createContext<() => Faults>();

/** The attributes that show a field's fault. */
export const faultMarks = (fault: string | undefined) => ({
  'aria-invalid': Boolean(fault),
  'aria-description': fault,
  title: fault,
});
