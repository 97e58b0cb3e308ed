import type { PhonesState } from '@shared/ipc/phones';
import { listen } from '../bridge';

class PhonesStatus {
  /** Null while phones are off. */
  state = $state.raw<PhonesState | null>(null);
  /** Hears each key before anything else does. */
  guard: ((event: KeyboardEvent) => void) | undefined;
}

export const phones = new PhonesStatus();

// Added as the page loads, to come ahead of the command line's own listener.
addEventListener('keydown', (event) => phones.guard?.(event), { capture: true });
listen('phones.state', (state) => (phones.state = state));
