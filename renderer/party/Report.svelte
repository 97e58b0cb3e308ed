<script lang="ts">
  import { nameOf } from '@shared/rules/names';
  import { rosterOf } from '@shared/rules/roster';
  import { capital } from '@shared/words';
  import { current } from '../current.svelte';
  import { timeIsWaiting } from './party-actions';

  const report = $derived(current.campaign.report);
  const waiting = $derived(timeIsWaiting(current.campaign));
</script>

{#if report}
  <h2>{report.title}{waiting ? ', so far' : ''}</h2>
  {#each rosterOf(current.campaign) as creature (creature.id)}
    <div role="group" aria-label={nameOf(creature)}>
      <h3>{nameOf(creature)}</h3>
      <ul>
        {#each report.lines[creature.id] ?? [] as line, index (index)}
          <li>{capital(line)}</li>
        {:else}
          <li class="soft">No change</li>
        {/each}
      </ul>
    </div>
  {/each}
{:else}
  <p class="soft">When time passes, what it did to each character is reported here.</p>
{/if}

<style>
  div {
    padding-top: 6px;
    border-top: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: 17px;
  }
  ul {
    padding-left: 16px;
    font-size: 13px;
  }
  ::marker {
    color: var(--rule-strong);
  }
</style>
