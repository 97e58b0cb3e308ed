<script lang="ts">
  import type { Result } from '@shared/ipc/request';
  import type { ReadTable } from '@shared/ipc/transfer';
  import { oddsOf, rangeText } from '@shared/rules/injuries/table-odds';
  import type { InjuryTable } from '@shared/schema/injury-table';
  import { plural } from '@shared/words';
  import { ask } from '../../bridge';
  import Dialog from '../../ui/Dialog.svelte';
  import RangeFaults from './RangeFaults.svelte';
  import RowSummary from './RowSummary.svelte';

  interface Props {
    onadd: (table: InjuryTable) => Promise<boolean>;
    onclose: () => void;
  }

  const { onadd, onclose }: Props = $props();

  const example = [
    'd20 Injury',
    '1–2 Split Brow. Blood runs into your eyes until you receive magical healing.',
    '3–6 Turned Ankle. You are slowed until you finish a long rest.',
  ].join('\n');

  let text = $state('');
  let result = $state.raw<Result<ReadTable | null>>();
  const read = $derived(result?.ok ? result.value : null);

  async function readText() {
    const asked = text;
    const reply = asked.trim() ? await ask('tables.pasted', asked) : undefined;
    if (asked === text) result = reply;
  }

  async function choose() {
    const reply = await ask('tables.choose');
    if (reply.ok && !reply.value) return;
    text = '';
    result = reply;
  }

  async function add() {
    if (read && (await onadd(read.table))) onclose();
  }
</script>

<Dialog title="Paste or import a table" width={900} {onclose} onsubmit={add}>
  <label class="field">
    Paste its rows from a book, a web page or a spreadsheet
    <textarea
      rows={read ? 4 : 9}
      spellcheck="false"
      placeholder={example}
      bind:value={() => text, (typed) => ((text = typed), void readText())}></textarea>
  </label>
  {#if result && !result.ok}<p class="fault" role="alert">{result.message}</p>{/if}
  {#if read}
    {const { table, remarks } = $derived(read)}
    {const odds = $derived(oddsOf(table))}
    <p role="status">
      <b>{table.name}</b>: {plural(table.rows.length, 'row')} on {table.dice}.
      <span class="soft">
        Endings are read from the words. You can change them, and add modifiers, next.
      </span>
    </p>
    {#each remarks.slice(0, 10) as remark, index (index)}<p class="note">{remark}</p>{/each}
    {#if remarks.length > 10}<p class="note">And {remarks.length - 10} more like these.</p>{/if}
    <RangeFaults {odds} />
    <ul class="bare" aria-label="Rows read">
      {#each table.rows as row (row.id)}
        <li><b>{rangeText(row)}</b> <RowSummary {row} chance={odds.chances.get(row.id)} /></li>
      {/each}
    </ul>
  {/if}
  {#snippet footer()}
    <button type="button" onclick={choose}>Choose a CSV file…</button>
    <span class="grow"></span>
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!read}>Add the table</button>
  {/snippet}
</Dialog>

<style>
  li {
    display: grid;
    grid-template-columns: 56px minmax(0, 1fr);
    padding: 4px 0;
    border-top: 1px solid var(--rule);
  }
</style>
