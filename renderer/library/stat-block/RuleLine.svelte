<script lang="ts">
  import { glossary } from '../glossary.svelte';
  import RuleTerm from './RuleTerm.svelte';
  import { piecesOf } from './terms';

  /** In a `spellList`, a spell's name needs no "casts" before it to count. */
  const { text, spellList = false }: { text: string; spellList?: boolean } = $props();

  const pieces = $derived(piecesOf(text, (name) => Boolean(glossary.spell(name)), spellList));
</script>

{#each pieces as { text, kind }, at (at)}
  {#if kind === 'spell' || kind === 'condition'}
    <RuleTerm {kind} name={text} />
  {:else if kind === 'label'}
    <span class="soft">{text}</span>
  {:else if kind === 'figure'}
    <b>{text}</b>
  {:else}{text}{/if}
{/each}

<style>
  b {
    font-weight: 600;
    white-space: nowrap;
  }
</style>
