<script lang="ts">
  import { activitiesOf } from '@shared/prose/activities/read-activities';
  import type { Creature } from '@shared/schema/creature';
  import type { Feature } from '@shared/schema/stat-block';
  import { line } from '../command/line.svelte';
  import { run } from '../current.svelte';
  import Uses from './Uses.svelte';

  const { creature, feature, index }: { creature: Creature; feature: Feature; index: number } =
    $props();

  // Apart, so that a hit, which leaves the statistics alone, does not parse the text again.
  const stats = $derived(creature.stats);
  const rolls = $derived(activitiesOf(stats, feature).length > 0);
</script>

{#if rolls}
  <button
    class="small"
    aria-label="Roll {feature.name}"
    onclick={() => line.start(`,${index + 1} `, { actorId: creature.id })}
  >
    Roll
  </button>
{:else if feature.section === 'legendary' || feature.section === 'reaction'}
  <button
    class="small"
    aria-label="Use {feature.name}"
    onclick={() => run({ type: 'useFeature', creatureId: creature.id, index, targetIds: [] })}
  >
    Use
  </button>
{/if}
{#if feature.limit}<Uses {creature} pool={{ feature: feature.name }} label={feature.name} />{/if}
