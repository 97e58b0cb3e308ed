<script lang="ts">
  import { activitiesOf } from '@shared/prose/activities/read-activities';
  import { usesLeft, usesOf } from '@shared/rules/uses';
  import type { Creature } from '@shared/schema/creature';
  import type { Feature } from '@shared/schema/stat-block';
  import { line } from '../command/line.svelte';
  import { run } from '../current.svelte';
  import Pips from '../ui/Pips.svelte';
  import { featureSpent, setSpent } from './spent';

  const { creature, feature, index }: { creature: Creature; feature: Feature; index: number } =
    $props();

  const uses = $derived(usesOf(feature));
  // Apart, so that a hit, which leaves the statistics alone, does not parse the text again.
  const stats = $derived(creature.stats);
  const rolls = $derived(activitiesOf(stats, feature).length > 0);

  const keep = (left: number) =>
    setSpent(creature, featureSpent(creature, feature, (uses ?? 0) - left));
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
{#if uses}<Pips
    label={feature.name}
    count={uses}
    filled={usesLeft(creature, feature)}
    onset={keep}
  />{/if}
