<script lang="ts">
  import type { Arrival } from '@shared/schema/creature';

  interface Props {
    arrives: Arrival | undefined;
    /** The round that the fight is in. */
    round: number;
    onchange: (arrives: Arrival | undefined) => void;
  }

  const { arrives, round, onchange }: Props = $props();

  const coming = $derived(Array.from({ length: 10 }, (_, at) => Math.max(1, round) + at + 1));
  const rounds = $derived(
    typeof arrives === 'number' && !coming.includes(arrives) ? [...coming, arrives] : coming,
  );
</script>

<select
  class="small"
  aria-label="Arrives"
  bind:value={() => arrives ?? null, (chosen) => onchange(chosen ?? undefined)}
>
  <option value={null}>Here now</option>
  <option value="word">On your word</option>
  {#each rounds as each (each)}<option value={each}>In round {each}</option>{/each}
</select>
