<script lang="ts">
  import { readFreeWound } from '@shared/prose/ailments';
  import { curesText } from '@shared/rules/injuries/cures';
  import { current, run } from '../../current.svelte';

  const { creatureId, ondone }: { creatureId: string; ondone: () => void } = $props();

  let text = $state('');
  const ailment = $derived(readFreeWound(text));

  async function add(event: SubmitEvent) {
    event.preventDefault();
    if (ailment && (await run({ type: 'addFreeInjury', creatureId, ailment }))) ondone();
  }
</script>

<form class="stack" onsubmit={add}>
  <label class="field">
    The wound, and how it ends
    <input maxlength="200" placeholder="Limp, until magical healing" bind:value={text} />
  </label>
  <p class="note" role="status">
    {#if ailment}<b>{ailment.name}.</b> {curesText(ailment.cures, current.rules)}{/if}
    Edit it afterwards to give it modifiers. A character’s wounds are shown to the players.
  </p>
  <button class="primary" disabled={!ailment}>Add</button>
</form>
