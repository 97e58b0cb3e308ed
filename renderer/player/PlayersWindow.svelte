<script lang="ts">
  import '../ui/theme.css';
  import '../ui/controls.css';
  import type { PlayersView, SeenMoment } from '@shared/ipc/player';
  import { listen } from '../bridge';
  import { fit } from './fit';
  import Moment from './Moment.svelte';
  import Order from './Order.svelte';
  import Side from './Side.svelte';
  import { nameOfTurn } from './turns';

  let view = $state.raw<PlayersView | undefined>();
  listen('players.view', (sent) => (view = sent));
  let moments = $state.raw<SeenMoment[]>([]);
  listen('players.moments', (sent) => (moments = sent));

  function nameAt(place: number | null): string | undefined {
    const creature = view?.creatures[place ?? -1];
    return creature && nameOfTurn(creature);
  }
</script>

{#if view}
  {const { fight, creatures, announcements } = $derived(view)}
  <main>
    <header>
      {#if fight}
        {const active = $derived(nameAt(fight.active))}
        {const next = $derived(nameAt(fight.next))}
        <p class="round"><small>Round</small> {fight.round}</p>
        <div class="turn" {@attach fit('9 * var(--unit)', () => active)}>
          <h1>{active ? `${active}’s turn` : 'The fight is on'}</h1>
        </div>
        {#if next}<div class="next" {@attach fit('5.5 * var(--unit)', () => next)}>
            <p><small>Next</small> {next}</p>
          </div>{/if}
      {:else}
        <h1>{creatures.length ? 'The party' : 'Woundkeeper'}</h1>
      {/if}
    </header>
    <div class="stage">
      {#if fight}
        <Order {creatures} {fight} />
      {:else if creatures.length}
        <Side title="The party" members={creatures} />
      {:else}
        <p class="waiting soft">The party has yet to gather.</p>
      {/if}
      <div class="moments" aria-live="polite">
        {#each moments as moment, index (index)}<Moment {moment} />{/each}
      </div>
    </div>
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
    height: calc(13 * var(--unit));
    font-size: calc(9 * var(--unit));
    padding-bottom: var(--unit);
    border-bottom: max(3px, calc(0.6 * var(--unit))) double var(--rule-strong);
  }
  h1 {
    font-size: 1em;
  }
  .turn,
  .next {
    display: grid;
    flex: 2;
    align-content: center;
    align-self: stretch;
    overflow-wrap: anywhere;
    contain: size;
  }
  .stage {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .moments {
    position: absolute;
    inset: 0;
    display: flex;
    justify-content: center;
    gap: calc(2 * var(--unit));
    padding: calc(4 * var(--unit)) 0;
  }
  .moments:has(:global(article)) {
    background: color-mix(in srgb, var(--ground) 88%, transparent);
  }
  header p {
    font: 700 1em / 1.15 var(--serif);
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
    font-size: calc(5.5 * var(--unit));
    text-align: center;
  }
  .next {
    flex: 1;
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
      translate: 0 -0.4em;
    }
  }
</style>
