<script lang="ts">
  import type { ChartInjury } from '@shared/schema/injury';
  import { chart, chartEffect } from '@shared/tables/chart';
  import { chartResults } from '@shared/vocabulary';

  type Entry = Omit<ChartInjury, 'id'>;

  const { result, complicated, onchange }: Entry & { onchange: (entry: Entry) => unknown } =
    $props();
</script>

<div class="row">
  <select
    aria-label="Chart injury"
    bind:value={() => result, (result) => onchange({ result, complicated })}
  >
    {#each chartResults as each, index (each)}
      <option value={each}>{index + 1}. {chart[each].name}</option>
    {/each}
  </select>
  <label class="inline">
    <input
      type="checkbox"
      bind:checked={() => complicated, (complicated) => onchange({ result, complicated })}
    />
    Complicated
  </label>
</div>
<p class="note">{chartEffect({ result, complicated }).text}</p>

<style>
  p {
    width: 320px;
  }
</style>
