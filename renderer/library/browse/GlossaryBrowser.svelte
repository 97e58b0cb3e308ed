<script lang="ts">
  import type { Spell } from '@shared/ipc/library';
  import { ordinal } from '@shared/words';
  import Finder from './Finder.svelte';
  import { glossary } from '../glossary.svelte';
  import GlossaryEntry from '../stat-block/GlossaryEntry.svelte';
  import { NameIndex } from './name-index';
  import RuleLine from '../stat-block/RuleLine.svelte';

  type Entry = Partial<Spell> & { name: string };

  const { kind }: { kind: 'spell' | 'condition' } = $props();

  let query = $state('');
  let level = $state<number>();
  let caster = $state<string>();
  let chosen = $state('');

  const index = $derived(
    new NameIndex<Entry>(kind === 'spell' ? glossary.spells : glossary.conditions),
  );
  const casters = $derived([...new Set(glossary.spells.flatMap(({ classes }) => classes))].sort());
  const found = $derived(
    index
      .search(query)
      .filter((entry) => level === undefined || entry.level === level)
      .filter((entry) => !caster || entry.classes?.includes(caster)),
  );
  const selected = $derived(found.find(({ name }) => name === chosen) ?? found[0]);
  const levelName = (value: number) => (value ? `${ordinal(value)} level` : 'Cantrip');

  void glossary.load();
</script>

{#snippet filters()}
  {#if kind === 'spell'}
    <select class="small" aria-label="Spell level" bind:value={level}>
      <option value={undefined}>Any level</option>
      {#each { length: 10 }, value (value)}<option {value}>{levelName(value)}</option>{/each}
    </select>
    <select class="small" aria-label="Class" bind:value={caster}>
      <option value={undefined}>Any class</option>
      {#each casters as name (name)}<option value={name}>{name}</option>{/each}
    </select>
  {/if}
{/snippet}

<Finder
  noun="{kind}s"
  bind:query={() => query, (typed) => ([query, chosen] = [typed, ''])}
  items={found}
  {selected}
  onselect={({ name }) => (chosen = name)}
  {filters}
>
  {#snippet row(entry: Entry)}
    <span class="grow clip name">{entry.name}</span>
    {#if entry.level !== undefined}
      <span class="note">{entry.school}</span>
      <span class="level">{levelName(entry.level)}</span>
    {/if}
  {/snippet}
</Finder>

<div class="reading">
  {#if selected}
    {#key selected}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <section class="page" aria-label="Rules text" tabindex="0">
        <GlossaryEntry {kind} name={selected.name}>
          {#snippet line(text)}<RuleLine {text} />{/snippet}
        </GlossaryEntry>
      </section>
    {/key}
  {/if}
</div>

<style>
  .name {
    font-weight: 500;
  }
  .level {
    width: 60px;
    font-size: 12.5px;
    text-align: end;
  }
  .page :global(> *) {
    max-width: 78ch;
    margin-top: 10px;
  }
</style>
