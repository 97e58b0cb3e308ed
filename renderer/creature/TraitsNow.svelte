<script lang="ts">
  import { auraOver } from '@shared/rules/effects/auras';
  import { everyInfluence } from '@shared/rules/effects/influences';
  import { isToggled, togglesAmong } from '@shared/rules/effects/provisos';
  import { remindersAt } from '@shared/rules/effects/reminders';
  import { innateSources } from '@shared/rules/effects/sources';
  import type { Creature } from '@shared/schema/creature';
  import { modifiersText } from '@shared/tables/modifier-text';
  import { current, run } from '../current.svelte';

  /** The traits and features that bear on the fight, and what the DM can switch for them. */
  const { creature, active }: { creature: Creature; active: boolean } = $props();

  const rules = $derived(current.rules);
  const stats = $derived(creature.stats);
  const toggles = $derived(
    togglesAmong([...everyInfluence(creature, rules), ...auraOver(current.campaign, creature)]),
  );
  const applied = $derived(
    innateSources(stats, rules).filter(
      ({ name, modifiers, uses }) =>
        !uses && !toggles.includes(name) && modifiers.some(({ kind }) => kind !== 'remind'),
    ),
  );
  const reminders = $derived(active ? remindersAt(creature, rules, 'turnStart') : []);
</script>

{#if toggles.length + applied.length + reminders.length > 0}
  <div class="row" role="group" aria-label="Traits that matter now">
    {#each toggles as name (name)}
      {const on = $derived(isToggled(creature, name))}
      <button
        class="small"
        data-repeats
        aria-pressed={on}
        onclick={() => run({ type: 'toggle', creatureId: creature.id, name, on: !on })}
      >
        {name}
      </button>
    {/each}
    {#each applied as { name, modifiers, index }, at (at)}
      <span class="chip boon" title={stats.features[index ?? -1]?.text ?? modifiersText(modifiers)}>
        {name}
      </span>
    {/each}
    {#each reminders as { name, text }, at (at)}
      <p class="note clip" title={text}><b>{name}.</b> {text}</p>
    {/each}
  </div>
{/if}

<style>
  .row {
    gap: 4px;
  }
  p {
    width: 100%;
  }
  b {
    color: var(--gold);
  }
</style>
