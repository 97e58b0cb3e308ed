<script lang="ts">
  import { nameOf } from '@shared/rules/names';
  import type { CreatureQuestion } from '@shared/schema/question';
  import type { Row } from '../command/line.svelte';
  import { current, run } from '../current.svelte';
  import { toast } from '../ui/toasts.svelte';

  interface Props {
    saves: CreatureQuestion[];
    rows: Row[];
    shownId: string;
    onpick: (questionId: string) => void;
  }

  /** Saves that fall due together. A row's letter picks its save, so they go in as they are shouted. */
  const { saves, rows, shownId, onpick }: Props = $props();

  const mostCells = 24;
  const cells = $derived(
    saves.map(({ id, creatureId }) => ({
      id,
      letter: rows.find((row) => row.id === creatureId)?.letter ?? '',
      creature: current.campaign.creatures[creatureId],
    })),
  );
  /** The letter typed last, which a number and a space may finish: "a2 15". */
  let begun = '';

  function pick(fits: (letter: string) => boolean): boolean {
    const cell = cells.find(({ letter }) => fits(letter));
    if (cell) onpick(cell.id);
    return !!cell;
  }

  /** After a letter with no save, such as one that a phone has made, its number is no answer. */
  let astray = false;

  export function claim(key: string): boolean {
    if (astray && /^(\d|Space|Enter)$/.test(key)) {
      astray = key !== 'Enter';
      return true;
    }
    if (!/^[A-Z]$/.test(key)) return false;
    begun = key.toLowerCase();
    astray = !pick((letter) => letter === begun) && !pick((letter) => letter.startsWith(begun));
    if (astray)
      toast(`Row ${begun} has no save to make. Press Esc to put these off.`, { fault: true });
    return true;
  }

  export const pickNumbered = (number: string): boolean =>
    pick((letter) => letter === begun + number);

  const rollAll = () =>
    run({
      type: 'together',
      label: `rolling ${saves.length} saves`,
      commands: saves.map(({ id }) => ({ type: 'answer', questionId: id, answer: {} })),
    });
</script>

<div class="row" role="group" aria-label="Saves that are due">
  {#each cells.slice(0, mostCells) as { id, letter, creature } (id)}
    <button
      class="small"
      aria-pressed={id === shownId}
      onclick={() => ((astray = false), onpick(id))}
    >
      {#if letter}<kbd aria-hidden="true">{letter}</kbd>{/if}{creature && nameOf(creature)}
    </button>
  {/each}
  {#if saves.length > 1}<button class="quiet small" onclick={rollAll}>
      Roll all {saves.length}
    </button>{/if}
</div>

<style>
  .row {
    gap: 4px;
    margin-bottom: 4px;
  }
</style>
