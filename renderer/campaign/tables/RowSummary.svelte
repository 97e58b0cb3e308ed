<script lang="ts">
  import { waysToEnd } from '@shared/rules/injuries/cures';
  import type { TableRow } from '@shared/schema/injury-table';
  import { modifiersText } from '@shared/tables/modifier-text';
  import { capital, either, percent } from '@shared/words';
  import { current } from '../../current.svelte';

  const { row, chance = 0 }: { row: TableRow; chance?: number } = $props();

  const { name, text, modifiers, cures, worse } = $derived(row.ailment);
  const ending = $derived(capital(either(waysToEnd(cures, current.rules))));
</script>

<span class="summary">
  <span class={['chance', chance ? 'soft' : 'fault']}>{percent(chance, 1)}</span>
  <span>
    <span class="words"><b>{name}</b> <span class="soft">{text}</span></span>
    {#if modifiers.length && !row.harmless}<span class="applied">
        {modifiersText(modifiers)}
      </span>{/if}
  </span>
  <span class="ending">
    {#if row.harmless}<span class="soft">Leaves no injury</span>
    {:else if ending}{ending}
    {:else}<b class="fault">Never mends</b>{/if}
    {#if worse && !row.harmless}<span class="chip gold">{worse.label}</span>{/if}
  </span>
</span>

<style>
  .summary {
    display: grid;
    grid-template-columns: 48px minmax(0, 5fr) minmax(0, 2fr);
    align-items: baseline;
    gap: 12px;
    overflow-wrap: anywhere;
  }
  .chance {
    text-align: end;
  }
  .words {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .applied,
  .ending {
    font-size: 13px;
  }
  .applied {
    color: var(--accent);
  }
  b {
    font-weight: 600;
  }
</style>
