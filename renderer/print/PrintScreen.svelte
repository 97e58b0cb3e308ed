<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Printer from '@lucide/svelte/icons/printer';
  import { onDestroy } from 'svelte';
  import type { Sheet, SheetData } from '@shared/ipc/print';
  import type { Result } from '@shared/ipc/request';
  import { plural } from '@shared/words';
  import { ask } from '../bridge';
  import Choice from '../ui/Choice.svelte';
  import { settings } from '../settings.svelte';
  import { current } from '../current.svelte';
  import { keyText, provideActions } from '../ui/actions.svelte';
  import { attempt, toast } from '../ui/toasts.svelte';
  import { choicesFor, orderOf } from './choices.svelte';
  import Preview from './Preview.svelte';
  import SheetOptions from './SheetOptions.svelte';

  const choices = choicesFor(current.campaignId);
  // The next visit is likely to be about another fight.
  onDestroy(() => (choices.encounterId = null));

  const sheets: [Sheet, string, string][] = [
    ['pamphlet', 'Pamphlet', 'A tri-fold for each player'],
    ['dm-screen', 'DM screen', 'Inserts with your rules'],
    ['tracker', 'Tracker', 'Five blank strips to cut out'],
    ['encounter', 'Encounter sheet', 'One fight, on paper'],
  ];

  const order = $derived(orderOf(choices, current.campaign, settings()?.paper ?? 'letter'));
  let preview = $state.raw<Result<SheetData>>();
  let pages = $state(0);
  let saving = $state(false);
  const disabled = $derived(saving || !preview?.ok);

  $effect(() => {
    let latest = true;
    void ask('print.preview', order).then((result) => latest && (preview = result));
    return () => (latest = false);
  });

  async function save() {
    saving = true;
    const saved = await attempt('print.save', order);
    saving = false;
    if (saved.ok && saved.value) toast(`Saved ${saved.value}`);
  }

  async function print() {
    const sent = await attempt('print.send', order);
    if (sent.ok && sent.value) toast('Sent to the printer');
  }

  provideActions(() => [
    ...sheets.map(([sheet, name]) => ({
      id: `print.${sheet}`,
      label: `Print: ${name}`,
      group: 'Print',
      run: () => (choices.sheet = sheet),
    })),
    { id: 'print.save', label: 'Save as PDF', group: 'Print', key: 'Ctrl+S', disabled, run: save },
    {
      id: 'print.send',
      label: 'Send the sheet to a printer',
      group: 'Print',
      key: 'Ctrl+P',
      disabled,
      run: print,
    },
  ]);
</script>

<div class="screen">
  <div class="side">
    <div class="options">
      <h1>Print</h1>
      <div role="radiogroup" aria-label="Sheet">
        {#each sheets as [sheet, name, about] (sheet)}
          <label class="sheet">
            <input type="radio" name="sheet" value={sheet} bind:group={choices.sheet} />
            <span><b>{name}</b> <small>{about}</small></span>
          </label>
        {/each}
      </div>
      <Choice
        label="Paper"
        value={order.paper}
        options={[
          ['letter', 'US Letter'],
          ['a4', 'A4'],
        ] as const}
        onchange={(paper) => attempt('settings.set', { paper })}
      />
      <SheetOptions {order} />
    </div>
    <div class="buttons">
      <p class="note" role="status">{preview?.ok && pages ? plural(pages, 'page') : ''}</p>
      <button class="primary" {disabled} onclick={save}>
        <FileDown size={16} /> Save as PDF <kbd>{keyText('Ctrl+S')}</kbd>
      </button>
      <button {disabled} onclick={print}>
        <Printer size={16} /> Print… <kbd>{keyText('Ctrl+P')}</kbd>
      </button>
    </div>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <section class="preview" aria-label="Preview" tabindex="0">
    {#if preview?.ok}
      <Preview data={preview.value} onshown={(count) => (pages = count)} />
    {:else if preview}
      <p class="soft">{preview.message}</p>
    {/if}
  </section>
</div>

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / 270px minmax(0, 1fr);
    height: 100%;
  }
  .side {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--rule);
    background: var(--page);
  }
  .options,
  .buttons {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    padding: 12px 16px;
  }
  .options {
    flex: 1;
    overflow-y: auto;
  }
  .buttons {
    border-top: 1px solid var(--rule);
  }
  .sheet {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 5px 8px;
    border-radius: var(--radius);
    cursor: pointer;
  }
  .sheet:has(:checked) {
    background: var(--accent-wash);
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 12px;
  }
  .preview {
    padding: 20px;
    overflow: hidden scroll;
    outline-offset: -2px;
    background: var(--ground);
  }
  /* A short window needs the room for the chosen sheet's options. */
  @media (height < 600px) {
    small {
      display: none;
    }
    .sheet {
      padding-block: 3px;
    }
    .options,
    .buttons {
      gap: 4px;
      padding-block: 6px;
    }
  }
</style>
