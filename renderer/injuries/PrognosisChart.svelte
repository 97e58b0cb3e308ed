<script lang="ts">
  import { horizons, neverHeals, prognosisOf } from '@shared/rules/injuries/prognosis';
  import type { Horizon } from '@shared/rules/injuries/prognosis';
  import type { Creature } from '@shared/schema/creature';
  import type { Injury } from '@shared/schema/injury';
  import { percent } from '@shared/words';
  import { current } from '../current.svelte';

  const { creature, injury }: { creature: Creature; injury: Injury } = $props();

  const labels: Record<Horizon, string> = {
    rounds: '3 rounds',
    hour: 'an hour',
    night: 'a night',
    week: 'a week',
    month: 'a month',
  };
  const rules = $derived(current.rules);
  const prognosis = $derived(prognosisOf(creature, injury, rules));
</script>

<figure aria-label="Prognosis">
  {#if neverHeals(creature, injury, rules)}
    <p><span class="eyebrow">Gone by itself</span> <b class="fault">Never</b></p>
  {:else}
    <figcaption class="eyebrow" title="A week and a month are of downtime, with no magic">
      Chance that it is gone after
    </figcaption>
    <dl>
      {#each horizons as horizon (horizon)}
        <div>
          <dt class="soft">{labels[horizon]}</dt>
          <dd style:--share="{prognosis[horizon] * 100}%">{percent(prognosis[horizon], 2)}</dd>
        </div>
      {/each}
    </dl>
  {/if}
</figure>

<style>
  figcaption {
    margin-top: 3px;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(5, minmax(54px, 1fr));
    gap: 4px;
    margin-top: 2px;
    font-size: 12px;
    text-align: center;
  }
  dd {
    padding-bottom: 26px;
    border-bottom: 1px solid var(--rule-strong);
    background: linear-gradient(0deg, var(--good) var(--share), var(--hover) 0) bottom / 100% 24px
      no-repeat;
    font-weight: 600;
  }
  div {
    display: flex;
    flex-direction: column-reverse;
  }
</style>
