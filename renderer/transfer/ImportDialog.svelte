<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { onMount } from 'svelte';
  import type { Result } from '@shared/ipc/request';
  import { mostFileBytes } from '@shared/ipc/transfer';
  import type { Choice, Preview, PreviewJson } from '@shared/ipc/transfer';
  import { placeInJournal } from '../app/outside-changes.svelte';
  import { ask, listen } from '../bridge';
  import Dialog from '../ui/Dialog.svelte';
  import ImportPreview from './ImportPreview.svelte';
  import { announceImport } from './last-import.svelte';

  const { file, onclose }: { file?: File | undefined; onclose: () => void } = $props();

  let text = $state('');
  let fault = $state('');
  let progress = $state.raw<{ source: string; done: number; total: number } | null>(null);
  let preview = $state.raw<Preview | null>(null);
  let choices = $state.raw<Choice[]>([]);
  let busy = $state(false);
  const chosen = $derived(choices.filter((choice) => choice !== 'skip').length);

  async function read(request: () => Promise<Result<PreviewJson>>) {
    if (busy) return;
    busy = true;
    fault = '';
    const result = await request();
    busy = false;
    progress = null;
    if (!result.ok) return void (fault = `${result.message} Nothing was imported.`);
    preview = JSON.parse(result.value) as Preview | null;
    choices = preview?.rows.map(({ suggested }) => suggested) ?? [];
  }

  async function readDropped(dropped: File): Promise<Result<PreviewJson>> {
    const { name, size } = dropped;
    if (size > mostFileBytes)
      return {
        ok: false,
        message: `“${name}” is larger than ${mostFileBytes / 2 ** 20} MB, the most that can be read.`,
      };
    const bytes = await dropped.arrayBuffer().catch(() => null);
    if (!bytes) return { ok: false, message: `“${name}” is a folder, or cannot be read.` };
    return ask('import.dropped', { name, bytes });
  }

  const readText = () => read(() => ask('import.pasted', text));

  async function commit() {
    if (busy) return;
    busy = true;
    const before = placeInJournal();
    const result = await ask('import.commit', choices);
    busy = false;
    if (!result.ok) return void (fault = `${result.message} Nothing was imported.`);
    announceImport(result.value, before);
    onclose();
  }

  function close() {
    void ask('import.cancel');
    onclose();
  }

  const focus = (button: HTMLElement) => void requestAnimationFrame(() => button.focus());

  onMount(() => {
    if (file) void read(() => readDropped(file));
    return listen('import.progress', (now) => busy && (progress = now));
  });
</script>

<Dialog
  title={preview ? `Import ${preview.source}` : 'Import'}
  width={760}
  onclose={close}
  onsubmit={preview ? commit : readText}
>
  {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
  {#if preview}
    <ImportPreview {preview} bind:choices />
  {:else if progress}
    <label class="stack">
      Reading {progress.source}{progress.total ? `: ${progress.done} of ${progress.total}` : '…'}
      {#if progress.total}<progress value={progress.done} max={progress.total}
        ></progress>{:else}<progress></progress>{/if}
    </label>
  {:else}
    <div class="choose stack">
      <button
        type="button"
        class="primary"
        {@attach focus}
        onclick={() => read(() => ask('import.choose'))}
      >
        <FolderOpen size={16} /> Choose a file…
      </button>
      <p>or drop one anywhere on this window</p>
      <p class="note">
        From Woundkeeper, D&D Beyond, Foundry VTT, Improved Initiative, 5etools, Open5e,
        5e-database, Fight Club 5e, Tetra-cube, Obsidian Fantasy Statblocks, or a spreadsheet saved
        as CSV.
      </p>
    </div>
    <label class="field">
      Or paste a stat block, or rows from a spreadsheet
      <textarea rows="7" spellcheck="false" bind:value={text}></textarea>
    </label>
  {/if}

  {#snippet footer()}
    {#if preview}
      <span class="note grow">An import can be undone.</span>
      <button type="button" disabled={busy} onclick={() => ((preview = null), (fault = ''))}>
        Back
      </button>
      <button class="primary" disabled={!chosen} {@attach focus}>
        {busy ? 'Importing…' : `Import ${chosen} of ${choices.length}`}
      </button>
    {:else}
      <button type="button" onclick={close}>Cancel</button>
      {#if !progress}<button class={{ primary: text.trim() }} disabled={!text.trim()}>
          Read the text
        </button>{/if}
    {/if}
  {/snippet}
</Dialog>

<style>
  .choose {
    justify-items: center;
    gap: 6px;
    padding: 20px 16px 16px;
    border: 1px dashed var(--rule-strong);
    border-radius: var(--radius);
    text-align: center;
  }
  .choose .note {
    text-wrap: balance;
  }
  .fault {
    overflow-wrap: anywhere;
  }
  progress {
    width: 100%;
  }
  textarea {
    resize: vertical;
  }
</style>
