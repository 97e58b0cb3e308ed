<script lang="ts">
  import { auraOver } from '@shared/rules/effects/auras';
  import {
    daysPerMonth,
    expectedDays,
    horizons,
    neverHeals,
    prognosisOf,
  } from '@shared/rules/injuries/prognosis';
  import type { Horizon } from '@shared/rules/injuries/prognosis';
  import type { Creature } from '@shared/schema/creature';
  import type { Injury } from '@shared/schema/injury';
  import { percent, signed } from '@shared/words';
  import { current } from '../current.svelte';
  import { daysText } from './time-texts';

  const { creature, injury }: { creature: Creature; injury: Injury } = $props();

  const labels: Record<Horizon, string> = {
    rounds: '3 rounds',
    hour: 'an hour',
    night: 'a night',
    week: 'a week',
    month: 'a month',
  };
  const wound = $derived({ campaign: current.campaign, creature, injury });
  const prognosis = $derived(prognosisOf(wound));
  const days = $derived(expectedDays(wound));
  /** The least standing bonus worth asking for. */
  const care = $derived([2, 5].find((bonus) => expectedDays({ ...wound, care: bonus }) < days));
  const aura = $derived(
    auraOver({ ...wound.campaign, openEncounterId: null }, creature)[0]?.from.name,
  );
</script>

<figure aria-label="Prognosis">
  {#if neverHeals(wound)}
    <p><span class="eyebrow">Gone by itself</span> <b class="fault">Never</b></p>
  {:else if prognosis.month === 0}
    <p><span class="eyebrow">Gone by itself</span> <b>Not within a month</b></p>
  {:else}
    <figcaption class="eyebrow" title="A week and a month are of downtime, with no magic">
      Chance that it is gone after
    </figcaption>
    <dl>
      {#each horizons as horizon (horizon)}
        <div>
          <dt class="soft">{labels[horizon]}</dt>
          <dd style:--share="{prognosis[horizon] * 100}%">{percent(prognosis[horizon])}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  {#if days > daysPerMonth}
    <p class="note">
      {#if Number.isFinite(days)}It should take about <b>{daysText(days)}</b> of downtime.{/if}
      {#if care}
        With {signed(care)} on its saves, as from a healer’s care, about
        <b>{daysText(expectedDays({ ...wound, care }))}</b>.
      {/if}
    </p>
  {/if}
  {#if aura}<p class="note">This counts {aura}, so they must spend the time together.</p>{/if}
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
