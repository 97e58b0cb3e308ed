<script lang="ts">
  import '../ui/theme.css';
  import '../ui/controls.css';
  import type { PlayersView } from '@shared/ipc/player';
  import { listen } from '../bridge';
  import Order from './Order.svelte';
  import PartyCards from './PartyCards.svelte';

  let view = $state.raw<PlayersView | undefined>();
  listen('players.view', (sent) => (view = sent));

  const nameAt = (place: number | null) => view?.creatures[place ?? -1]?.name;
</script>

{#if view}
  {const { fight, creatures, announcements } = $derived(view)}
  <main>
    <header>
      {#if fight}
        {const active = $derived(nameAt(fight.active))}
        {const next = $derived(nameAt(fight.next))}
        <p class="round"><small>Round</small> {fight.round}</p>
        <h1 class="clip">{active ? `${active}’s turn` : 'The fight is on'}</h1>
        {#if next}<p class="next clip"><small>Next</small> {next}</p>{/if}
      {:else}
        <h1>{creatures.length ? 'The party' : 'Woundkeeper'}</h1>
      {/if}
    </header>
    {#if fight}
      <Order {creatures} active={fight.active} next={fight.next} />
    {:else if creatures.length}
      <PartyCards {creatures} />
    {:else}
      <p class="waiting soft">The party has yet to gather.</p>
    {/if}
    <div class="news" role="status">
      {#each announcements as line, index (`${index}${line}`)}<p>{line}</p>{/each}
    </div>
  </main>
{/if}

<style>
  main {
    /* A hundredth of the height of the widest 16:9 picture that fits. */
    --unit: min(1vh, 0.5625vw);
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: calc(2 * var(--unit));
    height: 100vh;
    padding: calc(3 * var(--unit)) calc(5 * var(--unit)) calc(2 * var(--unit));
    background: radial-gradient(ellipse at top, var(--page), var(--ground) 75%);
    cursor: default;
    user-select: none;
  }
  header {
    display: flex;
    align-items: center;
    gap: calc(4 * var(--unit));
    min-height: calc(13 * var(--unit));
    padding-bottom: var(--unit);
    border-bottom: max(3px, calc(0.6 * var(--unit))) double var(--rule-strong);
  }
  h1 {
    flex: 1;
    font-size: calc(9 * var(--unit));
  }
  header p {
    font: 700 calc(5.5 * var(--unit)) / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font: 600 calc(2.4 * var(--unit)) / 1.2 var(--sans);
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .round {
    padding-right: calc(4 * var(--unit));
    border-right: 1px solid var(--rule-strong);
    color: var(--accent);
    text-align: center;
  }
  .next {
    max-width: 30%;
    color: var(--gold);
    text-align: right;
  }
  .waiting {
    place-self: center;
    font-size: calc(4 * var(--unit));
  }
  .news p {
    color: var(--ink-soft);
    font: 700 calc(3.2 * var(--unit)) / 1.25 var(--serif);
    font-variant-numeric: lining-nums;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .news p:first-child {
    color: var(--gold);
    font-size: calc(4.6 * var(--unit));
    animation: arrive 0.5s;
  }
  @keyframes arrive {
    from {
      translate: 0 0.4em;
    }
  }
</style>
