<script lang="ts">
  import { fates } from '@shared/ipc/forecast';
  import { fateNames, marginText, undecidedText } from '@shared/tables/tactics';
  import { percent } from '@shared/words';
  import { ask } from '../bridge';
  import { current } from '../current.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { choices } from './choices.svelte';
  import { Forecasting } from './forecasting.svelte';
  import Progress from './Progress.svelte';
  import Tactics from './Tactics.svelte';

  const { onclose }: { onclose: () => void } = $props();

  // Read from the whole campaign, so that an undo from the menu starts it over.
  const run = new Forecasting((ticket) => {
    const encounterId = current.campaign.openEncounterId ?? '';
    return ask('forecast.encounter', { ticket, encounterId, fire: choices.fire });
  });
  const forecast = $derived(run.soFar);
</script>

<Dialog title="Forecast: {current.encounter?.name}" width={760} {onclose}>
  {#if run.fault}
    <p class="fault" role="alert">{run.fault}</p>
  {:else}
    <div class={['stack', 'results', { stale: run.stale }]}>
      {#if forecast}
        <dl class="row figures">
          <div>
            <dt class="eyebrow">The party wins</dt>
            <dd>{percent(forecast.partyWins)}</dd>
          </div>
          <div>
            <dt class="eyebrow">Rounds, on average</dt>
            <dd>{forecast.rounds.toFixed(1)}</dd>
          </div>
        </dl>
        {#if forecast.undecided}<p class="fault">{undecidedText(forecast.undecided)}</p>{/if}
        <table aria-label="Each character’s chances">
          <thead>
            <tr>
              <th class="eyebrow name">Character</th>
              {#each fates as fate (fate)}<th class="eyebrow">{fateNames[fate]}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each forecast.characters as character, at (at)}
              <tr>
                <th scope="row" class="name clip">
                  {character.name}
                  {#if character.assumed}<span class="chip gold">assumed</span>{/if}
                </th>
                {#each fates as fate (fate)}
                  <td style:--share="{character[fate] * 100}%">{percent(character[fate])}</td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
        <p class="note">
          {marginText(forecast.margin)} The last two are the chances of a wound from this fight that is
          still there after a week of rest with no town, and of one that no rest, treatment or spell below
          6th level can end.
        </p>
      {/if}
    </div>
    <Tactics assumptions={forecast?.assumptions} />
  {/if}
  {#snippet footer()}<Progress {run} of="fights" />{/snippet}
</Dialog>

<style>
  .results {
    height: max-content;
    min-height: 250px;
  }
  .stale {
    opacity: 0.5;
  }
  dl {
    gap: 40px;
  }
  dd {
    color: var(--gold);
    font: 700 34px/1.1 var(--serif);
    font-variant-numeric: lining-nums tabular-nums;
  }
  table {
    width: 100%;
    border-spacing: 0 3px;
    table-layout: fixed;
  }
  th,
  td {
    padding: 2px 0 2px 12px;
    text-align: right;
  }
  .name {
    width: 26%;
    padding-left: 0;
    font-weight: 600;
    text-align: left;
  }
  .chip {
    font-weight: 400;
  }
  td {
    padding-bottom: 4px;
    background: linear-gradient(270deg, var(--harm) var(--share), var(--hover) 0) right bottom /
      calc(100% - 12px) 3px no-repeat;
  }
</style>
