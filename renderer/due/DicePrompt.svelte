<script lang="ts">
  import { diceAsked } from '@shared/rules/dice-asked';
  import { nameOf } from '@shared/rules/names';
  import type { CreatureQuestion } from '@shared/schema/question';
  import { current } from '../current.svelte';
  import { claimForRoll } from './prompt';
  import type { PromptProps } from './prompt';

  const { question, creature, answer }: PromptProps<CreatureQuestion> = $props();

  let faces = $state('');
  let field: HTMLInputElement;

  const asked = $derived(diceAsked(question, creature, current.rules));
  const wanted = $derived(asked ? `${asked.dice} ${asked.purpose}${asked.more ?? ''}` : 'a roll');

  const send = () => answer({ faces: faces.match(/\d+/g)?.map(Number) });

  export const claim = (key: string) => claimForRoll(key, field, send);
</script>

<p class="ask"><b>{nameOf(creature)}</b>: {wanted}</p>
<form class="row" onsubmit={(event) => (event.preventDefault(), send())}>
  <input
    aria-label="The dice"
    placeholder="Each die, with spaces"
    pattern="[\d\s,]*"
    title="Type what each die shows, with spaces between"
    bind:this={field}
    bind:value={faces}
  />
  <button class="primary">
    {faces ? 'Enter it' : 'Roll it'} <kbd aria-hidden="true">Enter</kbd>
  </button>
</form>
