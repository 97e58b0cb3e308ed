<script lang="ts">
  import type { Rules } from '@shared/schema/rules';
  import { ruleGroups } from '../campaign/rule-options';
  import { current } from '../current.svelte';

  /** Only what differs from the campaign's rules. */
  let { changes = $bindable() }: { changes: Partial<Rules> } = $props();

  /** Who rolls, and what is read aloud, change no outcome. */
  const options = ruleGroups
    .flatMap((group) => group.options)
    .filter(({ key }) => !/^(?:announce|character|monster)/.test(key));

  const changed = $derived({ ...current.rules, ...changes });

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
</section>

<style>
  section {
    display: grid;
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
