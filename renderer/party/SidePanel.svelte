<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { daysPerWeek } from '@shared/clock';
  import { nameOf } from '@shared/rules/names';
  import { subtitleOf } from '@shared/rules/statistics';
  import type { Creature } from '@shared/schema/creature';
  import { alternateDeathOn } from '@shared/tables/default-rules';
  import { capital } from '@shared/words';
  import { current, run } from '../current.svelte';
  import { memberActions } from './member-actions';
  import { pages, partyView } from './party-view.svelte';
  import PortraitMenu from '../portraits/PortraitMenu.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import ConditionList from '../creature/ConditionList.svelte';
  import Resources from '../creature/Resources.svelte';
  import Vitals from '../creature/Vitals.svelte';
  import InjuryList from '../injuries/InjuryList.svelte';
  import ActionMenu from '../ui/ActionMenu.svelte';
  import History from './History.svelte';
  import HitDice from './HitDice.svelte';
  import Report from './Report.svelte';
  import Resuscitation from './Resuscitation.svelte';

  const { creature }: { creature: Creature } = $props();

  const rules = $derived(current.rules);
</script>

<aside aria-label="Details" data-creature={creature.id} data-selected="true">
  <div class="tabs" role="group" aria-label="Page">
    {#each pages as page (page)}
      <button
        class="quiet"
        aria-current={partyView.page === page}
        onclick={() => (partyView.page = page)}
      >
        {capital(page)}
      </button>
    {/each}
  </div>
  {#key `${partyView.page} ${creature.id}`}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section
      class="stack page"
      aria-label={capital(partyView.page)}
      tabindex={partyView.page === 'report' ? 0 : undefined}
    >
      {#if partyView.page === 'report'}
        <Report />
      {:else}
        <div class="head">
          <PortraitMenu {creature} />
          <h2 class="clip">{nameOf(creature)}</h2>
          <span class="note clip grow">{subtitleOf(creature.stats)}</span>
          <ActionMenu label="Edit, bench or delete" actions={() => memberActions(creature)}>
            <Ellipsis size={17} />
          </ActionMenu>
        </div>
        {#if partyView.page === 'history'}
          <History creatureId={creature.id} />
        {:else}
          {#if creature.dead && alternateDeathOn(rules)}<Resuscitation {creature} />{/if}
          <Vitals {creature} />
          <ConditionList {creature} />
          <Resources {creature} />
          <HitDice {creature} />
          <h3>Injuries</h3>
          <InjuryList {creature} />
          {#if rules.effectAndDuration}
            <label class="inline note">
              <NumberField
                small
                label="Days of downtime toward the next weekly save"
                value={creature.downtimeDays}
                min={0}
                max={daysPerWeek - 1}
                onchange={(downtimeDays) =>
                  run({ type: 'editCreature', creatureId: creature.id, changes: { downtimeDays } })}
              />
              Days of downtime toward the next weekly save
            </label>
          {/if}
        {/if}
      {/if}
    </section>
  {/key}
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    min-height: 0;
    border-left: 1px solid var(--rule);
    background: var(--page);
  }
  .tabs {
    display: flex;
    padding: 0 6px;
    border-bottom: 1px solid var(--rule);
  }
  .tabs button {
    border-width: 2px 0;
    border-radius: 0;
    color: var(--ink-soft);
    outline-offset: -2px;
  }
  .tabs [aria-current='true'] {
    border-bottom-color: var(--accent);
    color: var(--ink);
  }
  .page {
    position: relative;
    gap: 8px;
    padding: 8px 14px 14px;
    overflow: auto;
    outline-offset: -2px;
  }
  .head {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  h3 {
    padding-top: 8px;
    border-top: 3px double var(--rule);
  }
</style>
