<script lang="ts">
  import { averageOf, formulaFault } from '@shared/dice';
  import { run } from '../../current.svelte';
  import { line } from '../line.svelte';
  import type { ModeProps } from '../line.svelte';

  const { text }: ModeProps = $props();
  const fault = $derived(formulaFault(text));

  export const submit = () => (fault ? null : run({ type: 'rollDice', dice: text.trim() }));
</script>

<div class="row">
  {#each [4, 6, 8, 10, 12, 20, 100] as sides (sides)}
    <button
      type="button"
      class="small"
      onclick={() => line.write(`=${text}${text.trim() ? '+' : ''}1d${sides}`)}
    >
      d{sides}
    </button>
  {/each}
  <span class="soft">{fault ?? `Averages ${averageOf(text)}`}</span>
</div>
