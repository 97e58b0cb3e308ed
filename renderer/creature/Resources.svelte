<script lang="ts">
  import { innateSources } from '@shared/rules/effects/sources';
  import { legendaryResistanceOf, poolOf } from '@shared/rules/uses';
  import type { Pool } from '@shared/schema/command';
  import type { Creature } from '@shared/schema/creature';
  import { ordinal } from '@shared/words';
  import { current } from '../current.svelte';
  import Uses from './Uses.svelte';

  const { creature }: { creature: Creature } = $props();

  const stats = $derived(creature.stats);
  const pools = $derived.by(() => {
    // These matter off its turn, or before the DM has scrolled to them.
    const features = stats.features.filter(
      (feature) => feature.limit?.per === 'recharge' || feature === legendaryResistanceOf(stats),
    );
    const assumed = innateSources(stats, current.rules).flatMap(
      ({ uses, index }) => (index === undefined && uses) || [],
    );
    const all: [string, Pool][] = [
      ['Legendary actions', 'legendaryActions'],
      ['Recovery', 'recovery'],
      ...[...features, ...assumed].map(({ name }): [string, Pool] => [name, { feature: name }]),
      ...stats.spellSlots.map((_, at): [string, Pool] => [
        `${ordinal(at + 1)} slots`,
        { slot: at + 1 },
      ]),
    ];
    return all.filter(([, pool]) => poolOf(creature, pool).count > 0);
  });
</script>

{#if pools.length}
  <div class="row">
    {#each pools as [name, pool], index (index)}
      <span class="note">
        {name.replace(' slots', '')}
        <Uses {creature} {pool} label={name} />
      </span>
    {/each}
  </div>
{/if}

<style>
  .row {
    gap: 0 10px;
  }
</style>
