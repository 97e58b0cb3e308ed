<script lang="ts">
  import { injuriesOf } from '@shared/rules/injuries/injuries-of';
  import { effectTexts, placeName } from '@shared/rules/injuries/injury-effects';
  import { neverHeals, nextSaveTest } from '@shared/rules/injuries/prognosis';
  import { curingLevel, recoveryChance, runNeeded } from '@shared/rules/injuries/recovery';
  import type { Creature } from '@shared/schema/creature';
  import { ordinal, percent } from '@shared/words';
  import { current } from '../current.svelte';
  import { nextSaveText } from '../injuries/time-texts';

  const { creature }: { creature: Creature } = $props();

  const rules = $derived(current.rules);
  const held = $derived(injuriesOf(creature, rules));
</script>

<div class="wounds">
  {#each rules.effectAndDuration ? creature.injuries : [] as injury (injury.id)}
    {const wound = $derived({ campaign: current.campaign, creature, injury })}
    {const chance = $derived(recoveryChance(nextSaveTest(wound), injury.severity))}
    {const needed = $derived(runNeeded(injury.duration))}
    {const level = $derived(curingLevel(injury))}
    <p>
      <span>
        <b class="fault" title="Severity {injury.severity}, Duration {injury.duration}">
          {placeName(injury.place, rules)}
          {injury.severity}/{injury.duration}
        </b>
        {effectTexts(injury, creature.stats, rules).join('; ') || 'No effect'}
      </span>
      <span class="soft">
        {#if creature.dead}
          No saves
        {:else if chance === 0}
          <b class="fault">
            {neverHeals(wound) ? 'Never heals by itself' : 'No save for now'}
          </b>
        {:else}
          <b>{percent(chance, 1)}</b>
          {nextSaveText(injury, creature)}{needed > 1
            ? `, ${injury.run} of ${needed} in a row`
            : ''}
        {/if}
      </span>
      <span class="soft">{level > 9 ? 'No spell' : `${ordinal(level)}-level spell`}</span>
    </p>
  {/each}
  {#each held.filter(({ course }) => !course) as { id, name, effects, mends, permanent } (id)}
    <p>
      <span class="words"><b class="tabled">{name}</b> {effects.join('; ')}</span>
      <span class={['mends', permanent ? 'fault' : 'soft']}>{mends}</span>
    </p>
  {/each}
  {#if held.length === 0}<p class="soft">No injuries</p>{/if}
</div>

<style>
  p {
    display: grid;
    grid-template-columns: var(--wound-columns);
    gap: 0 12px;
    padding: 3px 0;
    font-size: 13px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  p + p {
    border-top: 1px dotted var(--rule);
  }
  b {
    font-weight: 600;
  }
  .soft b:not(.fault) {
    color: var(--ink);
  }
  .words {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .mends {
    grid-column: 2 / -1;
  }
  .tabled {
    color: var(--gold);
  }
  @container (width < 760px) {
    .wounds {
      grid-column: 2;
    }
    p.soft {
      display: none;
    }
  }
</style>
