<script lang="ts">
  import Coffee from '@lucide/svelte/icons/coffee';
  import Footprints from '@lucide/svelte/icons/footprints';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import House from '@lucide/svelte/icons/house';
  import Moon from '@lucide/svelte/icons/moon';
  import Plus from '@lucide/svelte/icons/plus';
  import { clockText } from '@shared/clock';
  import { runningFightOf } from '@shared/rules/roster';
  import { timeSpans } from '@shared/vocabulary';
  import { run, current } from '../current.svelte';
  import { runAction } from '../ui/actions.svelte';
  import Popover from '../ui/Popover.svelte';
  import ClockForm from './ClockForm.svelte';
  import { partyView, showForm } from './party-view.svelte';
  import { timeIsStopped, timeIsWaiting } from './party-actions';
  import { spans } from './spans';
  import TimeForm from './TimeForm.svelte';

  const icons = {
    minutes: Hourglass,
    shortRest: Coffee,
    longRest: Moon,
    travel: Footprints,
    downtime: House,
  };
  const fight = $derived(runningFightOf(current.campaign));
  const disabled = $derived(timeIsStopped(current.campaign));
</script>

<div class="bar row">
  <h1>Party</h1>
  <Popover
    label="Set the clock: {clockText(current.campaign.clock)}"
    class="quiet"
    {disabled}
    bind:open={() => partyView.form === 'clock', (open) => showForm('clock', open)}
  >
    {#snippet trigger()}<span class="clock">{clockText(current.campaign.clock)}</span>{/snippet}
    {#snippet children(close)}<ClockForm ondone={close} />{/snippet}
  </Popover>
  {#each timeSpans as span (span)}
    {const Icon = $derived(icons[span])}
    <Popover
      label={spans[span].label}
      {disabled}
      bind:open={() => partyView.form === span, (open) => showForm(span, open)}
    >
      {#snippet trigger()}
        <Icon size={15} />{spans[span].label}<kbd>⇧{spans[span].key.at(-1)}</kbd>
      {/snippet}
      <TimeForm {span} />
    </Popover>
  {/each}
  <span class="grow"></span>
  <Popover label="Add to the party" menu>
    {#snippet trigger()}<Plus size={15} />Add{/snippet}
    <button onclick={() => runAction('party.character')}>New character</button>
    <button onclick={() => runAction('party.npc')}>New recurring NPC</button>
    <button onclick={() => runAction('import')}>Import…</button>
  </Popover>
</div>
{#if fight}
  <div class="banner row" role="status">
    <p class="grow">
      <b>Time stands still during a fight.</b> Rests and treatment wait for “{fight.name}”.
    </p>
    <button class="small" onclick={() => run({ type: 'pauseFight' })}>Pause the fight</button>
    <button class="small" onclick={() => run({ type: 'endFight' })}>End the fight</button>
  </div>
{:else if timeIsWaiting(current.campaign)}
  <p class="banner" role="status">
    <b>Time is passing.</b> It goes on when the rolls below are answered.
  </p>
{/if}

<style>
  .bar {
    gap: 6px;
    padding: 8px 12px 8px 16px;
    border-bottom: 1px solid var(--rule);
  }
  .clock {
    font: 700 18px/1 var(--serif);
    font-variant-numeric: lining-nums;
  }
  kbd {
    color: var(--ink-soft);
  }
  .banner {
    padding: 5px 12px 5px 16px;
    border-bottom: 1px solid var(--rule);
    background: var(--gold-wash);
    overflow-wrap: anywhere;
  }
  @media (width < 1100px) {
    kbd {
      display: none;
    }
    .bar {
      padding-block: 4px;
    }
  }
</style>
