<script lang="ts">
  import { activitiesOf } from '@shared/prose/activities/read-activities';
  import { isSpellList } from '@shared/prose/spell-lists';
  import type { Creature } from '@shared/schema/creature';
  import type { Feature } from '@shared/schema/stat-block';
  import { line } from '../command/line.svelte';
  import { run } from '../current.svelte';
  import Uses from './Uses.svelte';

  const { creature, feature, index }: { creature: Creature; feature: Feature; index: number } =
    $props();

  // Apart, so that a hit, which leaves the statistics alone, does not parse the text again.
  const stats = $derived(creature.stats);
  const casts = $derived(isSpellList(feature));
  const rolls = $derived(casts || activitiesOf(stats, feature).length > 0);
</script>

{#if rolls}
  <button
    class="small"
    aria-label={casts ? `Cast from ${feature.name}` : `Roll ${feature.name}`}
    onclick={() => line.start(`,${index + 1} `, { actorId: creature.id })}
  >
    {casts ? 'Cast' : 'Roll'}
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
