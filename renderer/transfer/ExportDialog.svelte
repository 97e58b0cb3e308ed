<script lang="ts">
  import { bookOf } from '@shared/rules/books';
  import type { Exportable } from '@shared/ipc/transfer';
  import { nameOf } from '@shared/rules/names';
  import { rosterOf } from '@shared/rules/roster';
  import { catalog } from '../library/catalog.svelte';
  import { current } from '../current.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { toast } from '../ui/toasts.svelte';
  import { exportThing } from './export-thing';

  const { onclose }: { onclose: () => void } = $props();

  const kinds = [
    [
      'campaign',
      'The whole campaign',
      'Rules, party, wounds, encounters, any fight under way, and the log',
    ],
    ['rules', 'The rules', 'Options, locations, injury tables and effects, for another DM'],
    ['character', 'A character', 'With wounds and their history'],
    ['encounter', 'An encounter', 'With its creatures. Once it has begun, with the party too'],
    ['creature', 'A creature from the library', 'One stat block'],
    ['log', 'The log, as Markdown', 'To read, or to paste into your notes'],
  ] as const;

  let kind = $state<Exportable['kind']>('campaign');
  let library = $state(true);
  let forPlayers = $state(true);
  let query = $state('');
  let picked = $state(current.campaign.openEncounterId);
  let saving = $state(false);

  catalog.load().catch((error: Error) => toast(error.message, { fault: true }));

  const candidates = $derived.by(() => {
    if (kind === 'character')
      return rosterOf(current.campaign).map((each) => ({ id: each.id, name: nameOf(each) }));
    if (kind === 'encounter') return Object.values(current.campaign.encounters);
    if (query.trim()) return catalog.search(query, { limit: 100 });
    const own = catalog.all.filter(({ id }) => !bookOf(id));
    return (own.length ? own : catalog.all).slice(0, 100);
  });
  const id = $derived((candidates.find((each) => each.id === picked) ?? candidates[0])?.id);
  const thing = $derived.by((): Exportable | null => {
    if (kind === 'campaign') return { kind, library };
    if (kind === 'rules') return { kind };
    if (kind === 'log') return { kind, forPlayers };
    return id ? { kind, id } : null;
  });

  async function save() {
    if (!thing || saving) return;
    saving = true;
    if (await exportThing(thing)) onclose();
    saving = false;
  }
</script>

<Dialog title="Export" width={540} {onclose} onsubmit={save}>
  <div class="stack" role="radiogroup" aria-label="What to export">
    {#each kinds as [value, label, note] (value)}
      <label class="inline">
        <input type="radio" name="kind" {value} bind:group={kind} />
        <span>{label}<span class="note">{note}</span></span>
      </label>
    {/each}
  </div>
  <div class="which row">
    {#if kind === 'campaign'}
      <label class="inline">
        <input type="checkbox" bind:checked={library} /> Include my own stat blocks from the library
      </label>
    {:else if kind === 'log'}
      <label class="inline">
        <input type="checkbox" bind:checked={forPlayers} /> Safe for players: only what they were told
      </label>
    {:else if kind !== 'rules'}
      {#if kind === 'creature'}
        <label class="field grow">
          Search the library <input type="search" bind:value={query} />
        </label>
      {/if}
      <label class="field grow">
        Which {kind}
        <select
          disabled={!id}
          value={id ?? ''}
          onchange={({ currentTarget }) => (picked = currentTarget.value)}
        >
          {#each candidates as each (each.id)}
            <option value={each.id}>{each.name}</option>
          {:else}
            <option value="">There is none</option>
          {/each}
        </select>
      </label>
    {/if}
  </div>
  {#snippet footer()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!thing}>{saving ? 'Saving…' : 'Save as…'}</button>
  {/snippet}
</Dialog>

<style>
  [role='radiogroup'] label {
    gap: 10px;
  }
  .note {
    display: block;
  }
  .which {
    min-height: 62px;
    padding-top: 8px;
    border-top: 1px solid var(--rule);
  }
</style>
