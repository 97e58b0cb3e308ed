<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { bareName } from '@shared/prose/activities/feature-names';
  import { isIncapacitated } from '@shared/rules/effects/influences';
  import { ownStats } from '@shared/rules/forms';
  import { legendaryBar } from '@shared/rules/encounter/legendary';
  import { nameOf } from '@shared/rules/names';
  import { legendaryOptions, poolOf } from '@shared/rules/uses';
  import type { Encounter } from '@shared/schema/encounter';
  import { line } from '../command/line.svelte';
  import { startLineFor } from '../command/purpose';
  import { current } from '../current.svelte';
  import { provideActions } from '../ui/actions.svelte';
  import { selection } from './selection.svelte';

  // It shows all through another's turn, since the end of the turn before its own is its last chance.

  const { encounter }: { encounter: Encounter } = $props();

  const order = $derived(encounter.order);
  const legendIds = $derived(
    order.filter((id) => {
      const creature = current.lineUp[id];
      return creature && ownStats(creature).legendaryActions > 0;
    }),
  );
  const mostShown = 4;
  /** In a crowd of them, the selected ones are sure of a place. */
  const candidates = $derived(
    legendIds.length > mostShown
      ? new Set([...selection.ids.filter((id) => legendIds.includes(id)), ...legendIds])
      : legendIds,
  );
  const offers = $derived(
    candidates
      .values()
      .flatMap((id) => {
        const creature = current.creatures.get(id);
        const { rules } = current;
        if (
          !creature ||
          legendaryBar(creature, encounter, rules) ||
          isIncapacitated(creature, rules)
        )
          return [];
        const options = legendaryOptions(creature);
        return options.length ? [{ id, creature, options }] : [];
      })
      .take(mostShown)
      .toArray(),
  );
  const keyed = $derived(offers.find(({ id }) => selection.ids.includes(id)) ?? offers[0]);

  provideActions(() => [
    {
      id: 'legendary',
      label: 'Take a legendary action',
      group: 'Play',
      key: ';',
      disabled: !keyed,
      run: () => keyed && startLineFor(',', keyed.id, { legendary: true }),
    },
  ]);
</script>

{#if offers.length}
  <section aria-label="Legendary actions">
    {#each offers as { id, creature, options } (id)}
      <div>
        <Crown size={15} />
        <span class="clip">
          <b>{nameOf(creature)}</b>
          <span class="soft">· {poolOf(creature, 'legendaryActions').left} legendary left</span>
        </span>
        {#each options as [index, { name, cost = 1 }] (index)}
          <button class="small" onclick={() => line.start(`,${index + 1} `, { actorId: id })}>
            <span class="clip">{bareName(name)}{cost > 1 ? ` (${cost})` : ''}</span>
          </button>
        {/each}
        {#if id === keyed?.id}<kbd title="Press ; to take one">;</kbd>{/if}
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    flex: none;
    max-height: 62px;
    overflow: hidden auto;
    border-top: 1px solid var(--rule);
    background: var(--page);
  }
  div {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 30px;
    padding: 0 10px 0 12px;
  }
  div > :global(svg) {
    flex: none;
    color: var(--gold);
  }
  button {
    flex: 0 1 auto;
    min-width: 0;
  }
</style>
