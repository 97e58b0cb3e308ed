<script lang="ts">
  import { levelName } from '@shared/rules/injuries/levels';
  import { nameOf } from '@shared/rules/names';
  import { saveOf } from '@shared/rules/questions';
  import { hasSpellcasting } from '@shared/rules/statistics';
  import {
    legendaryResistanceOf,
    recoverableSlots,
    recoveryUsesLeft,
    usesLeft,
  } from '@shared/rules/uses';
  import type { CreatureQuestion } from '@shared/schema/question';
  import { ordinal } from '@shared/words';
  import { current } from '../current.svelte';
  import type { PromptProps } from './prompt';

  const { question, creature, answer }: PromptProps<CreatureQuestion> = $props();

  const recovery = $derived(question.kind === 'recoveryOffer');
  const slots = $derived(recovery ? recoverableSlots(creature) : []);
  const resistance = $derived(legendaryResistanceOf(creature.stats));
  let slot = $derived(slots[0]);

  export function claim(key: string): boolean {
    if (!['Enter', 'Y', 'N'].includes(key)) return false;
    answer({ accept: key !== 'N', slot });
    return true;
  }
</script>

<p class="ask">
  <b>{nameOf(creature)}</b>
  {#if recovery}
    {const { proficiency } = $derived(creature.stats)}
    has fallen to {levelName('critical', current.rules)}. Use <b>Recovery</b> ({recoveryUsesLeft(
      creature,
    )} left)? It regains
    {proficiency}d8 HP{#if !hasSpellcasting(creature.stats)}, with advantage and +{proficiency} damage
      until its next turn{:else if slots.length}, and a spell slot{/if}.
  {:else}
    failed the {saveOf(question, creature, current.campaign)?.name}. Use
    <b>Legendary Resistance</b> ({resistance ? usesLeft(creature, resistance) : 0} left)?
  {/if}
</p>
<div class="row">
  {#if slots.length > 1}
    <select aria-label="Slot to regain" bind:value={slot}>
      {#each slots as level (level)}<option value={level}>
          {ordinal(level)}-level slot
        </option>{/each}
    </select>
  {/if}
  <button class="primary" onclick={() => claim('Y')}>
    Use it <kbd aria-hidden="true">Enter</kbd>
  </button>
  <button onclick={() => claim('N')}>Not now <kbd aria-hidden="true">n</kbd></button>
</div>
