<script lang="ts">
  import { tablesOn } from '@shared/rules/injuries/tables';
  import { current } from '../../current.svelte';
  import FreeForm from './FreeForm.svelte';
  import FromTable from './FromTable.svelte';
  import EffectAndDuration from './EffectAndDuration.svelte';

  const { creatureId, ondone }: { creatureId: string; ondone: () => void } = $props();

  const { rules } = current;
  const kinds = [
    ...(rules.effectAndDuration ? [{ name: 'Effect & Duration', from: 'course' as const }] : []),
    ...tablesOn(rules).map((table) => ({ name: table.name, from: table })),
    { name: 'Free-form', from: 'words' as const },
  ];
  let picked = $state(0);
  const from = $derived(kinds[picked]?.from ?? 'words');
</script>

<div class="stack">
  {#if kinds.length > 1}
    <div class="row" role="radiogroup" aria-label="Rule">
      {#each kinds as { name }, index (index)}
        <label class="inline">
          <input type="radio" name="rule" value={index} bind:group={picked} />
          <span class="clip">{name}</span>
        </label>
      {/each}
    </div>
  {/if}
  {#if from === 'course'}<EffectAndDuration {creatureId} {ondone} />
  {:else if from === 'words'}<FreeForm {creatureId} {ondone} />
  {:else}{#key from}<FromTable {creatureId} table={from} {ondone} />{/key}{/if}
</div>

<style>
  .stack {
    width: 340px;
  }
  label {
    max-width: 100%;
  }
</style>
