<script lang="ts">
  import { maxHpOf } from '@shared/rules/injuries/levels';
  import { hitDieBar } from '@shared/rules/rests';
  import { runningFightOf } from '@shared/rules/roster';
  import { hitDiceOf } from '@shared/rules/uses';
  import type { Creature } from '@shared/schema/creature';
  import type { HitDieSize } from '@shared/vocabulary';
  import { current, run } from '../current.svelte';
  import NumberField from '../ui/NumberField.svelte';

  const { creature }: { creature: Creature } = $props();

  const faces = $state<Record<number, number | null>>({});
  const canSpend = $derived(
    !hitDieBar(creature) &&
      !runningFightOf(current.campaign) &&
      creature.hp < maxHpOf(creature, current.rules),
  );

  async function spend(event: SubmitEvent, die: HitDieSize) {
    event.preventDefault();
    const face = faces[die] ?? undefined;
    if (await run({ type: 'spendHitDie', creatureId: creature.id, die, face })) faces[die] = null;
  }
</script>

{#each hitDiceOf(creature) as { die, count, left } (die)}
  <div class="row">
    <span class="eyebrow">Hit dice</span>
    <NumberField
      small
      label="d{die} hit dice left"
      value={left}
      min={0}
      max={count}
      onchange={(value) =>
        run({ type: 'setUses', creatureId: creature.id, pool: { hitDie: die }, left: value })}
    />
    <span class="note grow">of {count}d{die}</span>
    {#if canSpend && left > 0}
      <form class="row" onsubmit={(event) => spend(event, die)}>
        <input
          type="number"
          class="small"
          aria-label="Face of the d{die}, if rolled at the table"
          title="Leave it empty for the app to roll"
          placeholder="roll"
          min="1"
          max={die}
          bind:value={faces[die]}
        />
        <button class="small">Spend a d{die}</button>
      </form>
    {/if}
  </div>
{/each}

<style>
  .row :global(input) {
    width: 50px;
  }
  .row {
    gap: 5px;
  }
  .note {
    white-space: nowrap;
  }
</style>
