<script lang="ts">
  import { runningFightOf } from '@shared/rules/roster';
  import type { Creature } from '@shared/schema/creature';
  import type { ChartInjury } from '@shared/schema/injury';
  import { chart, chartEffect } from '@shared/tables/chart';
  import CheckForm from '../creature/CheckForm.svelte';
  import { current, run } from '../current.svelte';
  import Popover from '../ui/Popover.svelte';
  import ChartFields from './ChartFields.svelte';

  const { creature, injury }: { creature: Creature; injury: ChartInjury } = $props();

  const { name } = $derived(chart[injury.result]);
  const about = $derived({ creatureId: creature.id, injuryId: injury.id });
  const dc = $derived(current.rules.treatDc);
  const fighting = $derived(!!runningFightOf(current.campaign));
  let price = $state('');

  function treatInTown(event: SubmitEvent) {
    event.preventDefault();
    void run({ type: 'treatInTown', ...about, price: price.trim() || undefined });
  }
</script>

<li class="charted" aria-label={name}>
  <p class="title">
    <b>{name}</b>
    <span>{injury.complicated ? 'Complicated' : 'Injury Chart'}</span>
  </p>
  <p>{chartEffect(injury).text}</p>
  <p class="note">
    {#if injury.complicated}Only a town can cure it.
    {:else}Cured in a town, or by Medicine at DC {dc}{fighting ? ' after the fight' : ''}.{/if}
    Rest and spells do not help.
  </p>
  <div class="row">
    {#if !fighting && !creature.dead}
      {#if !injury.complicated}
        <Popover label="Treat in the field" class="small">
          <CheckForm
            skill="medicine"
            subjectId={creature.id}
            onSelf
            {dc}
            verb="Treat"
            onroll={(healerId, roll) => run({ type: 'treatInField', ...about, healerId, roll })}
          >
            <p><b>Medicine, DC {dc}.</b> Success cures it. Failure makes it complicated.</p>
          </CheckForm>
        </Popover>
      {/if}
      <Popover label="Treat in town" class="small">
        <form class="stack" onsubmit={treatInTown}>
          <label class="field">
            Fee or favour, if any
            <input size="32" maxlength="1000" placeholder="25 gp" bind:value={price} />
          </label>
          <button class="primary">Cure</button>
        </form>
      </Popover>
    {/if}
    <Popover label="Edit" class="small">
      <div class="stack">
        <ChartFields
          result={injury.result}
          complicated={injury.complicated}
          onchange={(entry) => run({ type: 'editChartInjury', ...about, ...entry })}
        />
      </div>
    </Popover>
    <button class="small quiet danger" onclick={() => run({ type: 'removeInjury', ...about })}>
      Remove
    </button>
  </div>
</li>
