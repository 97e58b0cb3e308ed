<script lang="ts">
  import { mostFightsEach, mostRestDays, mostSessions } from '@shared/ipc/forecast';
  import type { Outlook } from '@shared/ipc/forecast';
  import type { Rules } from '@shared/schema/rules';
  import { marginText } from '@shared/tables/tactics';
  import { percent } from '@shared/words';
  import { ask } from '../bridge';
  import { current, run as send } from '../current.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { choices } from './choices.svelte';
  import { Forecasting } from './forecasting.svelte';
  import Progress from './Progress.svelte';
  import RuleChanges from './RuleChanges.svelte';
  import Tactics from './Tactics.svelte';
  import WoundChart from './WoundChart.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const { schedule } = choices;
  const encounters = $derived(Object.values(current.campaign.encounters));
  let encounterId = $state(
    current.campaign.openEncounterId ?? Object.keys(current.campaign.encounters).at(-1),
  );
  let changes = $state.raw<Partial<Rules>>({});

  const run = new Forecasting(async (ticket) => {
    const { fire } = choices;
    if (!encounterId || !current.campaign.encounters[encounterId])
      return { ok: false, message: 'Prepare an encounter first: the forecast plays one of yours.' };
    const asked = { ticket, encounterId, fire, schedule: { ...schedule }, changes };
    return ask('forecast.campaign', asked);
  });
  const forecast = $derived(run.soFar);

  const names = ['Your rules', 'Changed'];
  const rows: [string, (outlook: Outlook) => string][] = [
    ['Someone is maimed', ({ someoneMaimed }) => percent(someoneMaimed)],
    ['Someone dies', ({ someoneDies }) => percent(someoneDies)],
    ['Fights won', ({ wins }) => percent(wins)],
    ['Wounds carried at the end', ({ wounds }) => wounds.at(-1)?.mean.toFixed(1) ?? ''],
  ];

  async function adopt() {
    if (await send({ type: 'setRules', rules: changes })) onclose();
  }
</script>

<Dialog title="Forecast of the rules" width={1040} {onclose}>
  <div class="row">
    <NumberField
      label="Sessions"
      value={schedule.sessions}
      min={1}
      max={mostSessions}
      onchange={(sessions) => (schedule.sessions = sessions)}
    />
    sessions, each
    <NumberField
      label="Fights in a session"
      value={schedule.fightsEach}
      min={1}
      max={mostFightsEach}
      onchange={(fightsEach) => (schedule.fightsEach = fightsEach)}
    />
    ×
    <select aria-label="Encounter" bind:value={encounterId}>
      {#each encounters as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
    and then
    <NumberField
      label="Days of rest"
      value={schedule.restDays}
      min={0}
      max={mostRestDays}
      onchange={(restDays) => (schedule.restDays = restDays)}
    />
    {['days, only a long rest', 'day of rest'][schedule.restDays] ?? 'days of rest'}
    <label class="inline"><input type="checkbox" bind:checked={schedule.town} />in a town</label>
  </div>
  <div class="sides">
    <RuleChanges bind:changes />
    <div class={['stack', { stale: run.stale }]}>
      {#if run.fault}
        <p class="fault" role="alert">{run.fault}</p>
      {:else if forecast}
        <table aria-label="What the rules do">
          <thead>
            <tr>
              <th><span class="unseen">Outcome</span></th>
              {#each names as name, at (name)}
                <th class={['eyebrow', 'key', { changed: at > 0 }]}>{name}</th>
              {/each}
            </tr>
          </thead>
          <tbody>
            {#each rows as [name, figure], row (name)}
              <tr class={{ lead: row === 0 }}>
                <th scope="row">{name}</th>
                {#each forecast.outlooks as outlook, at (at)}<td>{figure(outlook)}</td>{/each}
                {#if forecast.outlooks.length === 1 && row === 0}
                  <td class="note" rowspan={rows.length}>Change a rule on the left to compare.</td>
                {/if}
              </tr>
            {/each}
          </tbody>
        </table>
        <WoundChart outlooks={forecast.outlooks} {names} />
      {/if}
    </div>
  </div>
  <p class="note">
    {forecast ? marginText(forecast.margin) : ''}
    Maimed means a wound that will never heal, or should take over a year. The party starts unhurt, takes
    a short rest between fights and gains no levels. The dead are replaced for the next session.
  </p>
  <Tactics assumptions={forecast?.assumptions} />
  {#snippet footer()}
    <Progress {run} of="campaigns" />
    <button type="button" disabled={Object.keys(changes).length === 0} onclick={adopt}>
      Use the changed rules
    </button>
  {/snippet}
</Dialog>

<style>
  select {
    max-width: 260px;
  }
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 360px) minmax(0, 1fr);
    gap: 28px;
    height: max-content;
    min-height: 364px;
  }
  .stale {
    opacity: 0.5;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th {
    font-weight: 400;
    text-align: left;
  }
  td,
  .key {
    width: 120px;
    text-align: right;
  }
  .lead > :not(.note) {
    font-size: 17px;
    font-weight: 600;
  }
  td.note {
    padding-left: 24px;
    vertical-align: top;
  }
  .key {
    color: var(--accent);
    font-weight: 600;
  }
  .key::before {
    content: '';
    display: inline-block;
    width: 22px;
    margin-right: 6px;
    border-top: 2px solid;
    vertical-align: middle;
  }
  .changed {
    color: var(--ward);
  }
  .changed::before {
    border-top-style: dashed;
  }
</style>
