<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Plus from '@lucide/svelte/icons/plus';
  import { freshId } from '@shared/fresh-id';
  import type { InjuryTable } from '@shared/schema/injury-table';
  import { chart } from '@shared/tables/chart';
  import { current, run } from '../../current.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import { blankTable, freeName } from './table-edits';
  import TableEditor from './TableEditor.svelte';

  let pickedId = $state('');
  let pasting = $state(false);
  let adding = false;

  const tables = $derived(current.rules.tables ?? []);
  const picked = $derived(tables.find(({ id }) => id === pickedId) ?? tables[0]);

  async function add(table: InjuryTable): Promise<boolean> {
    if (adding) return false;
    adding = true;
    const id = freshId('t');
    const added = await run({
      type: 'saveTable',
      table: { ...table, id, name: freeName(table.name) },
    });
    if (added) pickedId = id;
    adding = false;
    return added;
  }
</script>

<div class="stack">
  <div>
    <h2>Your own injury tables</h2>
    <p class="soft">
      Paste one from a book or a web page, or write your own. The app rolls it when it is due,
      applies what you tell it to, and ends each wound as its row says.
    </p>
  </div>
  <div class="row">
    <button class={{ primary: !picked }} onclick={() => (pasting = true)}>
      <ClipboardPaste size={16} />Paste or import a table…
    </button>
    <button onclick={({ detail }) => detail < 2 && add(blankTable())}>
      <Plus size={16} />Empty table
    </button>
    <button
      class="quiet"
      onclick={({ detail }) =>
        detail < 2 && add({ ...chart, name: 'Injury Chart, changed', on: !current.rules.chart })}
    >
      Start from the Injury Chart
    </button>
  </div>
  {#if tables.length > 1}
    <div class="row" role="group" aria-label="Tables">
      {#each tables as { id, name, on } (id)}
        <button aria-pressed={id === picked?.id} onclick={() => (pickedId = id)}>
          <span class="clip">{name}{on ? '' : ' (off)'}</span>
        </button>
      {/each}
    </div>
  {/if}
  {#if picked}
    {#key picked.id}
      <TableEditor table={picked} oncopy={() => add({ ...picked, on: false })} />
    {/key}
  {/if}
</div>

{#if pasting}<PasteDialog onadd={add} onclose={() => (pasting = false)} />{/if}

<style>
  .clip {
    max-width: 220px;
  }
</style>
