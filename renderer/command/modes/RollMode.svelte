<script lang="ts">
  import { averageOf, formulaFault } from '@shared/dice';
  import { run, current } from '../../current.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { line } from '../line.svelte';
  import type { ModeProps } from '../line.svelte';

  const { text }: ModeProps = $props();
  const fault = $derived(formulaFault(text));

  async function roll(dice: string): Promise<boolean> {
    const rolled = await run({ type: 'rollDice', dice });
    const entry = current.log[0]?.entries[0];
    if (rolled && entry) toast(`${entry.text}: ${entry.detail}`);
    return rolled;
  }

  export const submit = () => (fault ? null : roll(text.trim()));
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
