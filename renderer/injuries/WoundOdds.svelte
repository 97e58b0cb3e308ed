<script lang="ts">
  import { woundOdds } from '@shared/rules/injuries/wound-odds';
  import type { Creature } from '@shared/schema/creature';
  import { percent } from '@shared/words';
  import { current } from '../current.svelte';

  const { target, severity }: { target: Creature; severity: number } = $props();

  const named = 3;
  /** A smaller risk would put a warning on nearly every injuring hit. */
  const worthWarning = 0.005;
  const odds = $derived(woundOdds(current.campaign, target, severity));
  const bars = $derived([
    ...odds.severities.slice(0, named).map((each) => ({ ...each, label: `${each.severity}` })),
    {
      label: `${severity + named}+`,
      chance: odds.severities.slice(named).reduce((sum, { chance }) => sum + chance, 0),
    },
  ]);
</script>

<span class="odds">
  <span class="soft">Severity</span>
  {#each bars as { label, chance }, index (index)}
    <span class="bar" style:--share="{chance * 100}%">
      <b>{label}:</b>
      {percent(chance)}
    </span>
  {/each}
  {#if odds.hopeless >= worthWarning}
    <b class="fault">{percent(odds.hopeless)} never heals by itself</b>
  {/if}
</span>

<style>
  .odds {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 8px;
    font-size: 12.5px;
    white-space: nowrap;
  }
  .bar {
    padding-bottom: 3px;
    background: linear-gradient(90deg, var(--accent) var(--share), var(--rule) 0) bottom / 100% 3px
      no-repeat;
  }
  b {
    font-weight: 600;
  }
</style>
