import type { LibraryChange, Listing } from '@shared/ipc/library';
import { send } from '../shell/ipc';

/** Tells the window of stat blocks that are new or changed, and of the ids of those that are gone. */
export function announceStatBlocks(saved: Listing[], removed: LibraryChange['removed'] = []): void {
  send('dm', 'library.changed', JSON.stringify({ saved, removed } satisfies LibraryChange));
}
