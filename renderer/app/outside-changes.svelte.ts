import { current } from '../current.svelte';
import { toast } from '../ui/toasts.svelte';

// Campaigns, stat blocks and books lie outside any campaign's journal. Deleting or importing one
// takes its place in the order of undo here, by where the open campaign stood at the time.

export interface OutsideChange {
  /** What follows "Undo": "deleting Goblin". */
  label: string;
  takeBack: () => unknown;
  place: string;
}

export const placeInJournal = (): string =>
  current.status === 'open' ? `${current.campaignId} ${current.position.step}` : '';

class OutsideChanges {
  #all = $state.raw<OutsideChange[]>([]);

  /** The change that undo would take back, if nothing has been played since. */
  get last(): OutsideChange | undefined {
    return this.#all.findLast((change) => change.place === placeInJournal());
  }

  /** Call it once the change is made. */
  add(label: string, takeBack: OutsideChange['takeBack']): OutsideChange {
    const change = { label, takeBack, place: placeInJournal() };
    this.#all = [...this.#all, change];
    return change;
  }

  forget(change: OutsideChange | undefined): void {
    this.#all = this.#all.filter((other) => other !== change);
  }

  async undo(change: OutsideChange): Promise<void> {
    if (!this.#all.includes(change)) return;
    this.forget(change);
    await change.takeBack();
  }
}

export const outsideChanges = new OutsideChanges();

/** `bringBack` resolves to whether it worked. */
export function announceDeletion(name: string, bringBack: () => Promise<boolean>): void {
  const change = outsideChanges.add(`deleting ${name}`, async () => {
    if (await bringBack()) toast(`Brought back “${name}”`);
  });
  toast(`Deleted “${name}”.`, {
    action: { label: 'Undo', run: () => outsideChanges.undo(change) },
  });
}
