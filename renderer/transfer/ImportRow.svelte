<script lang="ts">
  import type { Choice, PreviewRow } from '@shared/ipc/transfer';
  import type { AssumedField } from '@shared/schema/stat-block';
  import { abilities } from '@shared/vocabulary';
  import { whenTicked } from './choices';

  const {
    row,
    choice,
    onchange,
  }: { row: PreviewRow; choice: Choice; onchange: (choice: Choice) => void } = $props();

  const words: Partial<Record<AssumedField, string>> = {
    maxHp: 'HP',
    ac: 'AC',
    hitDieSize: 'hit die',
    hitDiceCount: 'number of hit dice',
    speed: 'speed',
  };
  const update = $derived(choice === 'update' ? row.update : undefined);
  const assumed = $derived.by(() => {
    const noScores = abilities.every((ability) => row.assumed.includes(ability));
    const wordFor = (field: AssumedField) =>
      words[field] ?? (noScores ? 'ability scores' : field.toUpperCase());
    return [...new Set(row.assumed.map(wordFor))];
  });
</script>

<li class="entry">
  <label class="inline">
    <input
      type="checkbox"
      checked={choice !== 'skip'}
      onchange={({ currentTarget }) => onchange(currentTarget.checked ? whenTicked(row) : 'skip')}
    />
    <b class="clip">{row.name}</b>
  </label>
  <div>
    <p class="soft">{(update ?? row).summary}</p>
    {#if assumed.length}
      <p class="assumed">
        {update ? 'Not in the file, so kept' : 'Assumed'}: {assumed.join(', ')}
      </p>
    {/if}
    {#if row.unread.length}<p class="assumed">Not understood: {row.unread.join(', ')}</p>{/if}
    {#if row.update}
      <p class="row">
        <select
          class="small"
          aria-label="{row.name} is already {row.group === 'party' ? 'in the party' : 'here'}"
          value={choice}
          onchange={({ currentTarget }) => onchange(currentTarget.value as Choice)}
        >
          <option value="update">
            {row.group === 'library' || row.group === 'rules'
              ? 'Update'
              : 'Update, keeping wounds and damage'}
          </option>
          <option value="add">Add as a copy</option>
          <option value="skip">Already here: leave as is</option>
        </select>
        {#if choice === 'add'}<span class="note">{row.clash}</span>
        {:else if !row.update.changes.length}<span class="note">Nothing has changed</span>
        {:else if choice === 'skip'}<span class="note">It differs from yours</span>{/if}
      </p>
      {#if update?.changes.length}
        <ul class="note" aria-label="Changes to {row.name}">
          {#each update.changes as change, at (at)}<li>{change}</li>{/each}
        </ul>
      {/if}
    {:else if row.clash}
      <p class="note">{row.clash}</p>
    {/if}
  </div>
</li>

<style>
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    align-items: start;
    gap: 12px;
    padding: 5px 0;
    border-bottom: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }
  ul {
    margin: 3px 0 0;
    padding-left: 16px;
  }
  b {
    font-weight: 600;
  }
  .assumed {
    color: var(--gold);
    font-size: 12.5px;
  }
  .row {
    margin-top: 3px;
  }
</style>
