<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { untrack } from 'svelte';
  import { isUnread } from '@shared/prose/activities/read-activities';
  import { nameOf } from '@shared/rules/names';
  import { isWaiting } from '@shared/rules/roster';
  import { subtitleOf } from '@shared/rules/statistics';
  import type { Creature } from '@shared/schema/creature';
  import type { Encounter } from '@shared/schema/encounter';
  import type { Feature } from '@shared/schema/stat-block';
  import { provideActions, provideButtons } from '../ui/actions.svelte';
  import { creatureActions } from './creature-actions';
  import { editing } from './editing.svelte';
  import ConditionList from '../creature/ConditionList.svelte';
  import FeatureControls from '../creature/FeatureControls.svelte';
  import Resources from '../creature/Resources.svelte';
  import Secrecy from '../creature/Secrecy.svelte';
  import Vitals from '../creature/Vitals.svelte';
  import Figure from '../injuries/Figure.svelte';
  import InjuryList from '../injuries/InjuryList.svelte';
  import FeatureView from '../library/stat-block/FeatureView.svelte';
  import StatBlockView from '../library/stat-block/StatBlockView.svelte';
  import Unread from '../library/stat-block/Unread.svelte';
  import PortraitMenu from '../portraits/PortraitMenu.svelte';
  import ActionMenu from '../ui/ActionMenu.svelte';
  import Popover from '../ui/Popover.svelte';
  import TraitsNow from '../creature/TraitsNow.svelte';

  interface Props {
    creature: Creature;
    encounter: Encounter;
    shown: boolean;
  }

  const { creature, encounter, shown }: Props = $props();

  const stats = $derived(creature.stats);
  let secrecyOpen = $state(false);

  const actions = () => [
    ...creatureActions(creature, encounter),
    {
      id: 'creature.identify',
      label: 'Identify its level, conceal it, or give an alias',
      group: 'Selected creature',
      key: 'Alt+L',
      run: () => (secrecyOpen = true),
    },
  ];

  /** Measuring makes the browser lay out even unseen content, and it keeps the result. */
  function layOut(section: HTMLElement): void {
    if (!untrack(() => shown)) section.lastElementChild?.getBoundingClientRect();
  }

  let panel: HTMLElement;

  provideActions(() => (shown ? actions() : []));
  provideButtons('Selected creature', () => (shown ? panel : undefined));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section
  class="stack"
  aria-label={shown ? 'Selected creature' : undefined}
  tabindex="0"
  data-creature={creature.id}
  data-selected={shown}
  bind:this={panel}
  {@attach layOut}
>
  <div class="top">
    <div class="grow stack">
      <div class="title">
        <PortraitMenu {creature} />
        <div class="grow">
          <h2 class="clip" title={nameOf(creature)}>{nameOf(creature)}</h2>
          <p class="note clip">
            {creature.lair ? 'On initiative 20, losing ties' : subtitleOf(stats)}
          </p>
        </div>
        <Popover label="What players know" class="quiet icon" bind:open={secrecyOpen}>
          {#snippet trigger()}{#if creature.hidden}<EyeOff size={17} />{:else}<Eye
                size={17}
              />{/if}{/snippet}
          {#snippet children(close)}<Secrecy {creature} onclose={close} />{/snippet}
        </Popover>
        <ActionMenu
          label="More for this creature"
          actions={() => creatureActions(creature, encounter)}
        >
          <Ellipsis size={17} />
        </ActionMenu>
      </div>
      {#if !creature.lair}<Vitals {creature} />{/if}
    </div>
    {#if stats.kind !== 'monster' || creature.injuries.length + creature.tableInjuries.length > 0}<div
        class="figure"
      >
        <Figure {creature} height={116} />
      </div>{/if}
  </div>
  {#if isWaiting(creature, encounter)}{#await import('./WaveControls.svelte') then { default: WaveControls }}<WaveControls
        {creature}
        {encounter}
      />{/await}{/if}
  {#snippet featureControls(feature: Feature, index: number)}
    <FeatureControls {creature} {feature} {index} />
  {/snippet}
  {#if creature.lair}
    {#each stats.features as feature, index (index)}
      <FeatureView {feature}>
        {#if isUnread(stats, feature)}
          <Unread name={feature.name} onclick={() => editing.edit(creature, index)} />
        {/if}
        {@render featureControls(feature, index)}
      </FeatureView>
    {/each}
    {#if stats.notes}<p>{stats.notes}</p>{/if}
    <div><button onclick={() => editing.edit(creature)}>Write its actions</button></div>
  {:else}
    <Resources {creature} />
    <TraitsNow {creature} active={encounter.activeId === creature.id} />
    <ConditionList {creature} />
    <InjuryList {creature} compact />
    <StatBlockView
      {stats}
      compact
      {featureControls}
      oncorrect={(index) => editing.edit(creature, index)}
    />
  {/if}
</section>

<style>
  section {
    height: 100%;
    gap: 8px;
    padding: 10px 12px 12px 14px;
    overflow-y: auto;
    outline-offset: -2px;
    contain: strict;
    container-type: inline-size;
  }
  .top,
  .title {
    display: flex;
    align-items: start;
  }
  .top {
    gap: 8px;
  }
  .top .stack {
    gap: 6px;
  }
  @container (width < 340px) {
    .figure {
      display: none;
    }
  }
</style>
