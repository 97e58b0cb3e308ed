<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Plus from '@lucide/svelte/icons/plus';
  import { nameOfTurn } from '@shared/rules/encounter/groups';
  import type { Encounter } from '@shared/schema/encounter';
  import { settings } from '../settings.svelte';
  import { run, current } from '../current.svelte';
  import ForecastButton from '../forecast/ForecastButton.svelte';
  import ActionMenu from '../ui/ActionMenu.svelte';
  import { provideActions, runAction } from '../ui/actions.svelte';
  import Popover from '../ui/Popover.svelte';
  import Difficulty from './Difficulty.svelte';
  import { encounterActions } from './encounter-actions';
  import EncounterPicker from './EncounterPicker.svelte';

  const { encounter }: { encounter: Encounter } = $props();

  const { id: encounterId, status, round, activeId, name, notes } = $derived(encounter);
  const active = $derived(current.creatures.get(activeId ?? ''));
  const seconds = $derived(status === 'running' ? settings()?.turnTimerSeconds : 0);

  let writing = $state(false);

  const edit = (changes: { name: string } | { notes: string }) =>
    run({ type: 'editEncounter', encounterId, ...changes });

  provideActions(() => [
    ...encounterActions(encounter),
    {
      id: 'encounter.notes',
      label: 'Rename the encounter, or edit its notes',
      group: 'Encounter',
      run: () => (writing = true),
    },
  ]);
</script>

<div class="header">
  <EncounterPicker {name} />
  <Popover label="Name and notes" class="quiet icon" bind:open={writing}>
    {#snippet trigger()}<NotebookPen size={16} />{/snippet}
    <!-- A field commits when it loses the focus, which closing the popover also does. -->
    <div class="stack">
      <label class="field">
        Name
        <input
          maxlength="200"
          value={name}
          onchange={({ currentTarget }) => edit({ name: currentTarget.value })}
        />
      </label>
      <label class="field">
        Notes, for your eyes only
        <textarea
          rows="9"
          cols="48"
          value={notes}
          onchange={({ currentTarget }) => edit({ notes: currentTarget.value })}></textarea>
      </label>
    </div>
  </Popover>
  {#if status === 'prepared'}
    <Difficulty {encounter} />
    <ForecastButton label="Forecast" load={() => import('../forecast/EncounterForecast.svelte')} />
  {/if}
  <p class="round" role="status">
    {#if status === 'running' || status === 'paused'}
      Round {round}{status === 'paused' ? ', paused' : ''}
      {#if active}<span class={encounter.order.length > 12 ? 'active clip' : 'unseen'}>
          {nameOfTurn(encounter, active)}
        </span>{/if}
    {/if}
  </p>
  {#if seconds}{#await import('./TurnTimer.svelte') then { default: TurnTimer }}<TurnTimer
        {seconds}
        turn="{round} {activeId}"
      />{/await}{/if}
  <span class="grow"></span>
  {#if status !== 'ended'}
    <button aria-label="Add a creature" onclick={() => runAction('line./')}>
      <Plus size={15} />Add <kbd class="soft" aria-hidden="true">/</kbd>
    </button>
    {#if status === 'prepared'}
      <button class="wide" onclick={() => runAction('encounter.initiative')}>
        Roll initiative
      </button>
    {:else}
      <button class="wide" onclick={() => runAction('encounter.end')}>End fight</button>
    {/if}
    <button
      class="primary"
      onclick={() => runAction(status === 'running' ? 'encounter.next' : 'encounter.start')}
    >
      {{ prepared: 'Start fight', running: 'Next turn', paused: 'Resume' }[status]}
      <kbd aria-hidden="true">Space</kbd>
    </button>
  {/if}
  <ActionMenu label="More for this encounter" actions={() => encounterActions(encounter)}>
    <Ellipsis size={17} />
  </ActionMenu>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
{#if notes && status !== 'ended'}<p class="notes note" tabindex="0">{notes}</p>{/if}

<style>
  .header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    height: 46px;
    padding: 0 6px 0 8px;
    border-bottom: 1px solid var(--rule);
    contain: strict;
    container-type: inline-size;
  }
  .header > :global(:not(.picker, .grow)) {
    flex: none;
  }
  .round {
    color: var(--gold);
    font: 700 19px var(--serif);
    font-variant-numeric: lining-nums;
  }
  .active {
    display: inline-block;
    max-width: 18cqw;
    color: var(--ink-soft);
    font: 12.5px/22px var(--sans);
    vertical-align: bottom;
  }
  .notes {
    flex: 0 1000 auto;
    max-height: calc(4lh + 8px);
    padding: 0 18px;
    border-block: 4px solid transparent;
    overflow: auto;
    outline-offset: -2px;
    background: var(--page);
  }
  @container (width < 720px) {
    .wide,
    .active {
      display: none;
    }
  }
</style>
