import { line } from '../command/line.svelte';
import { current } from '../current.svelte';

/** Whom the next hit lands on. A choice lasts for one turn, and then follows the active creature. */
class Selection {
  #chosen = $state.raw({ turn: '', ids: [] as string[] });
  #encounter = $derived(current.encounter);
  #turn = $derived(`${this.#encounter?.id} ${this.#encounter?.round} ${this.#encounter?.activeId}`);

  /** Joined into a string, so that an unchanged selection wakes nothing up. */
  #key = $derived.by(() => {
    const encounter = this.#encounter;
    if (!encounter || encounter.status === 'ended') return '';
    const { turn, ids } = this.#chosen;
    const seated = (id: string) => current.creatures.get(id)?.seats[encounter.id];
    const kept = turn === this.#turn ? ids.filter(seated) : [];
    return kept.join(' ') || (encounter.activeId ?? encounter.order[0] ?? '');
  });

  ids = $derived(this.#key ? this.#key.split(' ') : []);
  /** The one that the panel shows: whoever is using an action, or else the one chosen last. */
  creature = $derived(current.creatures.get(line.actorId ?? this.ids.at(-1) ?? ''));

  /** Whether the DM chose it, or it only follows the turn. */
  get isChosen(): boolean {
    return this.#chosen.turn === this.#turn && this.#chosen.ids.length > 0;
  }

  set(ids: string[]): void {
    this.#chosen = { turn: this.#turn, ids };
  }

  /** The first row picked replaces a selection that the DM never made. */
  toggle(id: string): void {
    const own = this.isChosen ? this.ids : [];
    this.set(own.includes(id) ? own.filter((other) => other !== id) : [...own, id]);
  }

  /** A click on a row, or with `adding` on its letter. It joins any targets that the line names. */
  pick(id: string, adding: boolean): void {
    const letter = current.campaign.creatures[id]?.seats[this.#encounter?.id ?? '']?.letter;
    if (line.aimAt && letter) line.aimAt(letter);
    else if (line.aimedIds.length > 0)
      line.write(line.aimedIds.includes(id) ? line.text : `${line.text} ${letter}`);
    else if (adding) this.toggle(id);
    else this.set([id]);
  }

  move(by: number): void {
    const order = this.#encounter?.order ?? [];
    const next = order.at((order.indexOf(this.ids.at(-1) ?? '') + by) % order.length);
    if (next) this.set([next]);
  }
}

export const selection = new Selection();
