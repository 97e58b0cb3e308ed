import { current } from '../current.svelte';
import { toast } from '../ui/toasts.svelte';

// Campaigns and stat blocks lie outside any campaign's journal. Deleting one takes its place in
// the order of undo here, by where the open campaign stood at the time.

interface Deletion {
  name: string;
  /** Resolves to whether it worked. */
  bringBack: () => Promise<boolean>;
  place: string;
}

const place = () =>
  current.status === 'open' ? `${current.campaignId} ${current.position.step}` : '';

class Deletions {
  #all = $state.raw<Deletion[]>([]);

  /** The deletion that undo would take back, if nothing has been played since. */
  get last(): Deletion | undefined {
    return this.#all.findLast((deletion) => deletion.place === place());
  }

  /** Call it once the thing is deleted. */
  add(name: string, bringBack: Deletion['bringBack']): void {
    const deletion = { name, bringBack, place: place() };
    this.#all = [...this.#all, deletion];
    toast(`Deleted “${name}”.`, { action: { label: 'Undo', run: () => this.undo(deletion) } });
  }

  async undo(deletion: Deletion): Promise<void> {
    if (!this.#all.includes(deletion)) return;
    this.#all = this.#all.filter((other) => other !== deletion);
    if (await deletion.bringBack()) toast(`Brought back “${deletion.name}”`);
  }
}

export const deletions = new Deletions();
