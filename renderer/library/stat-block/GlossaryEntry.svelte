<script lang="ts">
  import type { Snippet } from 'svelte';
  import { glossary, spellKind } from '../glossary.svelte';
  import { blocksOf } from './terms';

  interface Props {
    kind: 'spell' | 'condition';
    name: string;
    /** Draws a line of the text. */
    line?: Snippet<[string]>;
  }

  const { kind, name, line }: Props = $props();

  const spell = $derived(kind === 'spell' ? glossary.spell(name) : undefined);
  const entry = $derived(kind === 'spell' ? spell : glossary.condition(name));
</script>

{#snippet words(text: string)}{#if line}{@render line(text)}{:else}{text}{/if}{/snippet}

<div class="stack">
  <div>
    <h2>{entry?.name ?? name}</h2>
    <p class="soft">
      {spell
        ? [spellKind(spell), spell.classes.join(', '), spell.source].filter(Boolean).join(' · ')
        : 'Condition'}
    </p>
  </div>
  {#if spell}
    <dl>
      <dt>Casting time</dt>
      <dd>{spell.castingTime}</dd>
      <dt>Range</dt>
      <dd>{spell.range}</dd>
      <dt>Components</dt>
      <dd>{spell.components}</dd>
      <dt>Duration</dt>
      <dd>{spell.duration}</dd>
    </dl>
  {/if}
  {#each blocksOf(entry?.text ?? '') as block, at (at)}
    {#if typeof block === 'string'}
      <p class={{ item: block.startsWith('- ') }}>{@render words(block.replace(/^- /, ''))}</p>
    {:else}
      <table>
        <thead>
          <tr>
            {#each block[0] as cell, column (column)}<th>{cell}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each block.slice(1) as cells, row (row)}
            <tr>
              {#each cells as cell, column (column)}<td>{cell}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {/each}
</div>

<style>
  .stack {
    gap: 7px;
    font-variant-numeric: normal;
  }
  h2 {
    color: var(--accent);
    font-size: 1.6em;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 1px 12px;
    padding: 6px 0;
    border-top: 3px double var(--rule-strong);
    border-bottom: 1px solid var(--rule);
  }
  dt {
    color: var(--ink-soft);
  }
  .item {
    display: list-item;
    margin-left: 1.2em;
  }
  table {
    border-collapse: collapse;
  }
  td:first-child {
    min-width: 4em;
  }
  th,
  td {
    padding: 2px 10px 2px 0;
    border-bottom: 1px solid var(--rule);
    text-align: start;
    vertical-align: top;
  }
</style>
