<script lang="ts">
  import { legendaryResistanceOf, recoveryUsesLeft, usesLeft, usesOf } from '@shared/rules/uses';
  import type { Creature } from '@shared/schema/creature';
  import { ordinal } from '@shared/words';
  import Pips from '../ui/Pips.svelte';
  import { featureSpent, setSpent } from './spent';

  const { creature }: { creature: Creature } = $props();

  const pools = $derived.by(() => {
    const { stats, spent } = creature;
    return [
      {
        name: 'Legendary actions',
        count: stats.legendaryActions,
        left: stats.legendaryActions - spent.legendaryActions,
        spend: (legendaryActions: number) => ({ legendaryActions }),
      },
      {
        name: 'Recovery',
        count: stats.recoveryUses,
        left: recoveryUsesLeft(creature),
        spend: (recovery: number) => ({ recovery }),
      },
      // These matter off its turn, or before the DM has scrolled to them.
      ...stats.features
        .filter(
          (feature) =>
            feature.limit?.per === 'recharge' || feature === legendaryResistanceOf(stats),
        )
        .map((feature) => ({
          name: feature.name,
          count: usesOf(feature) ?? 0,
          left: usesLeft(creature, feature),
          spend: (used: number) => featureSpent(creature, feature, used),
        })),
      ...stats.spellSlots.map((count, index) => ({
        name: `${ordinal(index + 1)} slots`,
        count,
        left: count - (spent.slots[index] ?? 0),
        spend: (used: number) => ({
          slots: stats.spellSlots.map((_, at) => (at === index ? used : (spent.slots[at] ?? 0))),
        }),
      })),
    ].filter(({ count }) => count > 0);
  });
</script>

{#if pools.length}
  <div class="row">
    {#each pools as { name, count, left, spend }, index (index)}
      <span class="note">
        {name.replace(' slots', '')}
        <Pips
          label={name}
          {count}
          filled={left}
          onset={(kept) => setSpent(creature, spend(count - kept))}
        />
      </span>
    {/each}
  </div>
{/if}

<style>
  .row {
    gap: 0 10px;
  }
</style>
