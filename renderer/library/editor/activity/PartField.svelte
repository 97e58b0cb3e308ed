<script lang="ts">
  import { conditionNames } from '@shared/vocabulary';
  import { glossary } from '../../glossary.svelte';
  import { faultMarks, getFaults } from '../faults';
  import type { Options } from '../options';
  import type { FieldView } from './controls';

  interface Props {
    name: string;
    path: string;
    view: FieldView;
    /** Words before it. */
    lead?: string;
    /** What a blank stands for. */
    blank?: string | undefined;
    /** The names of the stat block's other features. */
    others: string[];
    value: string;
    set: (text: string) => void;
  }

  const { name, path, view, lead, blank, others, value, set }: Props = $props();

  const id = $props.id();
  const faults = getFaults();
  const marks = $derived({ 'aria-label': name, ...faultMarks(faults()[path]) });

  /** What is held stays on the list, even when it would not be offered. */
  const options = $derived.by((): Options | undefined => {
    const offered: Options | undefined =
      view.options === 'features' ? others.map((other) => [other, other]) : view.options;
    if (!offered) return undefined;
    const all: Options = blank ? [['', blank], ...offered] : offered;
    return all.some(([key]) => key === value) ? all : [[value, value || 'Choose…'], ...all];
  });

  const suggested = $derived(
    view.suggests === 'spells'
      ? glossary.spells.map((spell) => spell.name)
      : view.suggests && conditionNames,
  );
  $effect(() => void (view.suggests === 'spells' && glossary.load()));
</script>

<span class={{ grows: !options && !view.width }}>
  {lead}
  {#if options}
    <select class="small" {...marks} bind:value={() => value, set}>
      {#each options as [key, text] (key)}<option value={key}>{text}</option>{/each}
    </select>
  {:else}
    <input
      class="small"
      style:width={view.width ? `${view.width}px` : '100%'}
      spellcheck="false"
      list={suggested && id}
      placeholder={blank ?? (view.example && `Such as ${view.example}`)}
      {...marks}
      bind:value={() => value, set}
    />
  {/if}
  {#if suggested}
    <datalist {id}>
      {#each new Set(suggested) as word (word)}<option value={word}></option>{/each}
    </datalist>
  {/if}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    color: var(--ink-soft);
    white-space: nowrap;
  }
  .grows {
    flex: 1 1 110px;
  }
  select {
    field-sizing: content;
  }
</style>
