<script lang="ts">
  import { current } from '../current.svelte';
  import { provideActions } from '../ui/actions.svelte';
  import { toast } from '../ui/toasts.svelte';
  import { lastImport, undoImport } from './last-import.svelte';

  let importing = $state.raw<{ file?: File | undefined } | null>(null);
  let exporting = $state(false);
  let hovering = $state(false);

  provideActions(() => [
    {
      id: 'import',
      label: 'Import a file or a pasted stat block',
      group: 'Campaign',
      run: () => (importing ??= {}),
    },
    {
      id: 'import.undo',
      label: 'Undo the last import',
      group: 'Campaign',
      disabled: !lastImport.summary,
      run: undoImport,
    },
    {
      id: 'export',
      label: 'Export',
      group: 'Campaign',
      run: () => (exporting = current.status === 'open') || toast('Open a campaign to export it.'),
    },
  ]);

  // Rows are dragged inside the window too, and those drags carry no files.
  const carriesFiles = (event: DragEvent) => !!event.dataTransfer?.types.includes('Files');

  function ondragover(event: DragEvent) {
    hovering = carriesFiles(event);
    if (hovering) event.preventDefault();
  }

  function ondrop(event: DragEvent) {
    hovering = false;
    if (!carriesFiles(event)) return;
    event.preventDefault();
    const [file, another] = event.dataTransfer?.files ?? [];
    if (another) toast('Drop one file at a time.', { fault: true });
    else importing = { file };
  }
</script>

<svelte:window
  {ondragover}
  {ondrop}
  ondragleave={(event) => (hovering &&= !!event.relatedTarget)}
/>

{#if hovering}
  <div class="target"><h2>Drop the file to see what it holds</h2></div>
{/if}
{#if importing}
  {#await import('./ImportDialog.svelte') then { default: ImportDialog }}
    {#key importing}
      <ImportDialog file={importing?.file} onclose={() => (importing = null)} />
    {/key}
  {/await}
{/if}
{#if exporting && current.status === 'open'}
  {#await import('./ExportDialog.svelte') then { default: ExportDialog }}
    <ExportDialog onclose={() => (exporting = false)} />
  {/await}
{/if}

<style>
  .target {
    position: fixed;
    inset: 10px;
    z-index: 100;
    display: grid;
    place-content: center;
    border: 2px dashed var(--accent);
    border-radius: 10px;
    background: color-mix(in srgb, var(--page) 90%, transparent);
    pointer-events: none;
  }
</style>
