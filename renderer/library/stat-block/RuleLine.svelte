<script lang="ts">
  import { glossary } from '../glossary.svelte';
  import RuleTerm from './RuleTerm.svelte';
  import { piecesOf } from './terms';

  /** In a `spellList`, a spell's name needs no "casts" before it to count. */
  const { text, spellList = false }: { text: string; spellList?: boolean } = $props();

  const pieces = $derived(piecesOf(text, (name) => Boolean(glossary.spell(name)), spellList));

  /** The punctuation after a term. A term is a button, and a line may break after any button. */
  function marksAfter(at: number): string {
    const kind = pieces[at]?.kind;
    if (kind !== 'spell' && kind !== 'condition') return '';
    return /^[.,;:)*]+/.exec(pieces[at + 1]?.text ?? '')?.[0] ?? '';
  }
</script>

{#each pieces as { text, kind }, at (at)}
  {#if kind === 'spell' || kind === 'condition'}
    <span class="term"><RuleTerm {kind} name={text} />{marksAfter(at)}</span>
  {:else if kind === 'label'}
    <span class="soft">{text}</span>
  {:else if kind === 'figure'}
    <b>{text}</b>
  {:else}{text.slice(marksAfter(at - 1).length)}{/if}
{/each}

<style>
  b {
    font-weight: 600;
  }
  b,
  .term {
    white-space: nowrap;
  }
</style>
