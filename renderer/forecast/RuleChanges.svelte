<script lang="ts">
  import type { Rules } from '@shared/schema/rules';
  import { ruleGroups } from '@shared/tables/rule-options';
  import { current } from '../current.svelte';

  /** Only what differs from the campaign's rules. */
  let { changes = $bindable() }: { changes: Partial<Rules> } = $props();

  /** Who rolls, and what is read aloud, change no outcome. */
  const options = ruleGroups
    .flatMap((group) => group.options)
    .filter(({ key }) => !/^(?:announce|character|monster)/.test(key));

  const changed = $derived({ ...current.rules, ...changes });

  const isSwitched = (tables: Rules['tables'] = [], at: number) =>
    tables[at]?.on !== current.rules.tables?.[at]?.on;

  function switchTable(id: string, on: boolean): void {
    const tables = changed.tables?.map((table) => (table.id === id ? { ...table, on } : table));
    const differs = tables?.some((_, at) => isSwitched(tables, at));
    change('tables', differs ? tables : current.rules.tables);
  }

  function change<Key extends keyof Rules>(key: Key, value: Rules[Key]): void {
    const { [key]: _dropped, ...others } = changes;
    changes = value === current.rules[key] ? others : { ...others, [key]: value };
  }
</script>

<section aria-label="Rules to compare">
  <h3>Compare with</h3>
  {#each options as { key, name, text, choices, needs } (key)}
    <label class={['inline', { changed: key in changes }]} title={text}>
      <span class="grow">{name}</span>
      <select
        class="small"
        disabled={needs && !changed[needs]}
        bind:value={() => changed[key], (value) => change(key, value)}
      >
        {#each choices as [value, words] (words)}<option {value}>{words}</option>{/each}
      </select>
    </label>
  {/each}
  {#each changed.tables ?? [] as { id, name, on }, at (id)}
    <label class={['inline', { changed: isSwitched(changed.tables, at) }]}>
      <span class="grow clip">{name}</span>
      <select class="small" bind:value={() => on, (value) => switchTable(id, value)}>
        <option value={false}>Off</option>
        <option value={true}>On</option>
      </select>
    </label>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    font-size: 13px;
  }
  select {
    flex: none;
    width: 160px;
  }
  .changed {
    color: var(--ward);
    font-weight: 600;
  }
  .changed select {
    border-color: var(--ward);
  }
</style>
