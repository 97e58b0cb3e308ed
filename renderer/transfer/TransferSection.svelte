<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import FileUp from '@lucide/svelte/icons/file-up';
  import { runAction } from '../ui/actions.svelte';
  import { exportThing } from './export-thing';
  import { lastImport, undoImport } from './last-import.svelte';
</script>

<div class="stack">
  <p class="soft">
    An export is one file with this campaign’s rules, party, wounds, encounters and log, and your
    own stat blocks. It opens on any other computer, even in the middle of a fight.
  </p>
  <div class="row">
    <button onclick={() => exportThing({ kind: 'campaign', library: true })}>
      <FileUp size={16} /> Export this campaign…
    </button>
    <button onclick={() => runAction('export')}>Export a part, or the log…</button>
  </div>
  <p class="soft">
    Import a campaign, characters, monsters or encounters, from Woundkeeper or another tool. You can
    also drop a file anywhere on this window.
  </p>
  <div class="row">
    <button onclick={() => runAction('import')}><FileDown size={16} /> Import…</button>
    {#if lastImport.summary}
      <button onclick={undoImport}>Undo the last import</button>
      <span class="note">{lastImport.summary}</span>
    {/if}
  </div>
</div>
