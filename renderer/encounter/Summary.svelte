<script lang="ts">
  import { maxHpOf } from '@shared/rules/injuries/levels';
  import { nameOf } from '@shared/rules/names';
  import { foesStanding, partyAfter } from '@shared/rules/encounter/past-fights';
  import type { Encounter } from '@shared/schema/encounter';
  import { plural } from '@shared/words';
  import { current } from '../current.svelte';
  import { runAction } from '../ui/actions.svelte';
  import Lingering from './Lingering.svelte';

  const { encounter }: { encounter: Encounter } = $props();
  const { xp, xpEach } = $derived(encounter.summary ?? { xp: 0, xpEach: 0 });
  const party = $derived(partyAfter(current.campaign, encounter));
  const standing = $derived(
    foesStanding(current.campaign, encounter).map(
      (each) => `${nameOf(each)} (${each.hp}/${maxHpOf(each, current.rules)} HP)`,
    ),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="stack" aria-label="Summary" tabindex="0">
  <h2>The fight is over after {plural(encounter.round, 'round')}</h2>
  <p class="xp">
    <b>{xp.toLocaleString('en')} XP</b>
    <span class="soft">{xpEach.toLocaleString('en')} for each character</span>
  </p>
  <div class="row">
    <button class="primary" onclick={() => runAction('screen.party')}>Rest and tend wounds</button>
    <button onclick={() => runAction('encounter.new')}>New encounter</button>
  </div>
  {#key encounter.id}<Lingering {encounter} />{/key}
  {#if party.length}
    <div class="card">
      <h3 class="eyebrow">How the party came out of it</h3>
      <ul class="bare">
        {#each party as line, index (index)}<li>{line}</li>{/each}
      </ul>
    </div>
  {/if}
  {#if encounter.defeated.length}
    <div class="card">
      <h3 class="eyebrow">Defeated</h3>
      <p>{encounter.defeated.map(({ name, xp }) => `${name} (${xp} XP)`).join(', ')}</p>
    </div>
  {/if}
  {#if standing.length}
    <div class="card">
      <h3 class="eyebrow">Foes still standing</h3>
      <p>{standing.join(', ')}</p>
    </div>
  {/if}
  {#if encounter.notes}
    <details class="card">
      <summary>Your notes</summary>
      <p>{encounter.notes}</p>
    </details>
  {/if}
</section>

<style>
  section {
    flex: 1;
    gap: 14px;
    padding: 24px max(18px, 50% - 320px);
    overflow: auto;
    outline-offset: -2px;
  }
  .xp b {
    margin-right: 8px;
    color: var(--gold);
    font: 700 40px/1 var(--serif);
    font-variant-numeric: lining-nums;
  }
  details p {
    margin-top: 8px;
    white-space: pre-line;
  }
  li {
    margin-top: 4px;
  }
</style>
