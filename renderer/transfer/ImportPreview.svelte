<script lang="ts">
  import type { Choice, Preview, PreviewRow } from '@shared/ipc/transfer';
  import { plural } from '@shared/words';
  import { whenTicked } from './choices';
  import ImportRow from './ImportRow.svelte';

  let { preview, choices = $bindable() }: { preview: Preview; choices: Choice[] } = $props();

  /** A bestiary has thousands of rows. The search reaches those that are not drawn. */
  const mostDrawn = 30;

  const forAll = [
    ['update', 'Update them'],
    ['add', 'Add copies'],
    ['skip', 'Leave them'],
  ] as const;

  let query = $state('');

  const place = $derived(`${preview.into.isNew ? 'a new campaign, ' : ''}“${preview.into.name}”`);
  const titles = $derived<Record<PreviewRow['group'], [string, string]>>({
    campaign: ['Campaign', 'with its rules, party, wounds, encounters and log'],
    rules: ['Rules', `to ${place}`],
    party: ['Characters', `to the party of ${place}`],
    encounters: ['Encounters', `to ${place}`],
    library: ['Stat blocks', 'to your library'],
  });
  const groups = $derived.by(() => {
    const words = query.trim().toLowerCase();
    const numbered = preview.rows.map((row, index) => ({ row, index }));
    const found = numbered.filter(({ row }) => row.name.toLowerCase().includes(words));
    // What would be changed must not be lost among the rows that are not drawn.
    const rank = ({ row }: (typeof found)[number]) =>
      Number(row.group === 'library' && row.suggested !== 'update');
    found.sort((a, b) => rank(a) - rank(b));
    return [...Map.groupBy(found, ({ row }) => row.group)];
  });

  function chooseAll(
    members: { row: PreviewRow; index: number }[],
    choose: (row: PreviewRow) => Choice,
  ) {
    const next = [...choices];
    for (const { row, index } of members) next[index] = choose(row);
    choices = next;
  }
</script>

<div class="row">
  <p class="soft grow">Read as: {preview.format}</p>
  {#if preview.rows.length > 12}
    <input
      type="search"
      aria-label="Find in the file"
      placeholder="Find in the file"
      bind:value={query}
      onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
  {/if}
</div>

{#snippet notes(title: string, lines: { name: string; text: string }[])}
  {#if lines.length}
    <details open={lines.length <= 5 || !preview.rows.length}>
      <summary>{title}: {lines.length}</summary>
      <ul class="bare">
        {#each lines.slice(0, 500) as { name, text }, index (index)}
          <li><b>{name}</b>: {text}</li>
        {/each}
        {#if lines.length > 500}<li>and {lines.length - 500} more</li>{/if}
      </ul>
    </details>
  {/if}
{/snippet}

{@render notes(
  'Skipped',
  preview.skipped.map(({ name, reason }) => ({ name, text: reason })),
)}
{@render notes('To check', preview.remarks)}

{#each groups as [group, members] (group)}
  {const ticked = $derived(members.filter(({ index }) => choices[index] !== 'skip').length)}
  {const guessed = $derived(members.filter(({ row }) => row.assumed.length).length)}
  {const unread = $derived(members.reduce((sum, { row }) => sum + row.unread.length, 0))}
  {const namesakes = $derived(members.filter(({ row }) => row.update))}
  <section aria-label={titles[group][0]}>
    <div class="head row">
      <h3>{titles[group][0]}</h3>
      <span class="note grow clip">{titles[group][1]}</span>
      {#if guessed > 1}<span class="chip gold">{guessed} with assumed values</span>{/if}
      {#if unread}<span class="chip gold">{plural(unread, 'feature')} not understood</span>{/if}
      {#if members.length > 1}
        <label class="inline note">
          <input
            type="checkbox"
            checked={ticked === members.length}
            indeterminate={ticked > 0 && ticked < members.length}
            onchange={({ currentTarget }) =>
              chooseAll(members, currentTarget.checked ? whenTicked : () => 'skip')}
          />
          All {members.length}
        </label>
      {/if}
    </div>
    {#if namesakes.length > 1}
      <p class="row">
        <span class="note grow">{namesakes.length} are here already.</span>
        {#each forAll as [choice, label] (choice)}
          <button
            type="button"
            class="small"
            aria-pressed={namesakes.every(({ index }) => choices[index] === choice)}
            onclick={() => chooseAll(namesakes, () => choice)}
          >
            {label}
          </button>
        {/each}
      </p>
    {/if}
    <ul class="bare">
      {#each members.slice(0, mostDrawn) as { row, index } (index)}
        <ImportRow
          {row}
          choice={choices[index] ?? 'skip'}
          onchange={(choice) => (choices = choices.with(index, choice))}
        />
      {/each}
    </ul>
    {#if members.length > mostDrawn}
      <p class="note">
        and {members.length - mostDrawn} more. Find one by name to tick or untick it.
      </p>
    {/if}
  </section>
{:else}
  <p class="soft">
    {query ? 'Nothing in the file has that name.' : 'Nothing in the file could be read.'}
  </p>
{/each}

<style>
  .head {
    align-items: baseline;
    padding-bottom: 4px;
    border-bottom: 1px solid var(--rule-strong);
  }
  .head label {
    align-self: center;
  }
  section > p {
    margin-top: 6px;
  }
  details {
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--gold-wash);
    overflow-wrap: anywhere;
  }
  summary {
    color: var(--gold);
    font-weight: 600;
    cursor: pointer;
  }
  b {
    font-weight: 600;
  }
</style>
