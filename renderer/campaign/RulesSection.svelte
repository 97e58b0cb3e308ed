<script lang="ts">
  import { levelName } from '@shared/rules/injuries/levels';
  import type { Rules } from '@shared/schema/rules';
  import { current, run } from '../current.svelte';
  import ForecastButton from '../forecast/ForecastButton.svelte';
  import {
    chartGroup,
    dcPresets,
    gameGroup,
    levelsGroup,
    ruleGroups,
  } from '@shared/tables/rule-options';
  import Choice from '../ui/Choice.svelte';
  import LevelNames from './LevelNames.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Option from './Option.svelte';

  const rules = $derived(current.rules);
  const preset = $derived(
    dcPresets.find((p) => p.treatDc === rules.treatDc && p.resuscitateDc === rules.resuscitateDc),
  );
  const set = (changes: Partial<Rules> = {}) => run({ type: 'setRules', rules: changes });
</script>

<div class="row">
  <h2 class="grow">Rules</h2>
  <ForecastButton
    label="Forecast what these rules will do"
    load={() => import('../forecast/CampaignForecast.svelte')}
  />
</div>
<p class="soft">
  The systems work alone or together. One that is switched off keeps its injuries, without effect,
  until it is on again.
</p>
<div class="groups">
  {#each ruleGroups as group (group)}
    <div class="card">
      <h3>{group.title}</h3>
      <p class="note lead">{group.note}</p>
      {#each group.options as { key, name, text, choices, needs } (key)}
        <Option {name} {text}>
          <Choice
            label={name}
            value={rules[key]}
            options={choices as [string | boolean, string][]}
            disabled={needs && !rules[needs]}
            onchange={(value) => set({ [key]: value })}
          />
        </Option>
      {/each}
      {#if group === chartGroup}
        <Option name="Medicine DCs" text="Treating in the field, then resuscitating.">
          <Choice
            label="Medicine DCs"
            value={preset}
            options={dcPresets.map((p) => [p, `${p.treatDc} / ${p.resuscitateDc}`] as const)}
            onchange={set}
          />
          <span class="note">or</span>
          <NumberField
            label="Treatment DC"
            value={rules.treatDc}
            min={1}
            max={100}
            onchange={(treatDc) => set({ treatDc })}
          />
          <NumberField
            label="Resuscitation DC"
            value={rules.resuscitateDc}
            min={1}
            max={100}
            onchange={(resuscitateDc) => set({ resuscitateDc })}
          />
        </Option>
      {:else if group === levelsGroup}
        <LevelNames />
      {:else if group === gameGroup && rules.edition === '2024' && levelName('bloodied', rules) === 'Bloodied'}
        <Option
          name="Bloodied"
          text="In the 2024 rules it means half HP or less. Here it is the level for any HP lost."
        >
          <button
            onclick={() =>
              set({ levelNames: { ...rules.levelNames, bloodied: 'Grazed', wounded: 'Bloodied' } })}
          >
            Use Grazed and Bloodied
          </button>
        </Option>
      {/if}
    </div>
  {/each}
</div>

<style>
  .groups {
    margin-top: 12px;
    columns: 480px;
    column-gap: 14px;
  }
  .card {
    margin-bottom: 14px;
    padding-bottom: 4px;
    break-inside: avoid;
  }
  .lead {
    margin-bottom: 8px;
  }
</style>
