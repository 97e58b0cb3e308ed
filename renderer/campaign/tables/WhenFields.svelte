<script lang="ts">
  import type { InjuryTable } from '@shared/schema/injury-table';
  import { triggerNames, whoNames } from '@shared/tables/table-texts';
  import { abilities, abilityNames, damageTypes, tableTriggers } from '@shared/vocabulary';
  import { capital, either } from '@shared/words';
  import NumberField from '../../ui/NumberField.svelte';
  import Popover from '../../ui/Popover.svelte';
  import { changeTable } from './table-edits';

  const { table }: { table: InjuryTable } = $props();

  type Save = NonNullable<InjuryTable['save']>;

  const set = (changes: Partial<InjuryTable>) =>
    changeTable(table.id, (now) => ({ ...now, ...changes }));
  const setSave = (changes: Partial<Save>) =>
    changeTable(table.id, (now) => ({
      ...now,
      save: { ability: 'con', dc: 15, ...now.save, ...changes },
    }));
  const tick = (
    list: 'triggers' | 'damageTypes',
    all: readonly string[],
    item: string,
    on: boolean,
  ) =>
    changeTable(table.id, (now) => ({
      ...now,
      [list]: all.filter((each) => (each === item ? on : now[list].some((held) => held === each))),
    }));
</script>

<div class="row" role="group" aria-label="When it is rolled">
  <span class="eyebrow">Rolled on</span>
  {#each tableTriggers as trigger (trigger)}
    <label class="inline">
      <input
        type="checkbox"
        bind:checked={
          () => table.triggers.includes(trigger),
          (on) => tick('triggers', tableTriggers, trigger, on)
        }
      />
      {capital(triggerNames[trigger])}
    </label>
  {/each}
</div>
{#if table.triggers.length === 0}
  <p class="call">
    With nothing ticked, it is rolled only when you call for it, under Add an injury.
  </p>
{/if}
<div class="row">
  <span class="eyebrow">For</span>
  <select class="small" aria-label="For whom" bind:value={() => table.who, (who) => set({ who })}>
    {#each Object.entries(whoNames) as [who, name] (who)}<option value={who}>
        {capital(name)}
      </option>{/each}
  </select>
  <Popover
    label={table.damageTypes.length
      ? `Only ${table.damageTypes.length > 3 ? `${table.damageTypes.length} kinds of` : either(table.damageTypes)} damage`
      : 'Any damage'}
    class="small"
  >
    <div class="types">
      {#each damageTypes as type (type)}
        <label class="inline">
          <input
            type="checkbox"
            bind:checked={
              () => table.damageTypes.includes(type),
              (on) => tick('damageTypes', damageTypes, type, on)
            }
          />
          {capital(type)}
        </label>
      {/each}
    </div>
    <p class="note">Damage typed with no kind is none of these.</p>
  </Popover>
  <select
    class="small"
    aria-label="Save to avoid it"
    bind:value={
      () => table.save?.ability ?? '',
      (ability) => (ability ? setSave({ ability }) : set({ save: undefined }))
    }
  >
    <option value="">No save</option>
    {#each abilities as ability (ability)}<option value={ability}>
        {abilityNames[ability]} save avoids it
      </option>{/each}
  </select>
  {#if table.save}
    <label class="inline">
      DC <NumberField
        small
        label="Save DC"
        value={table.save.dc}
        min={1}
        max={100}
        onchange={(dc) => setSave({ dc })}
      />
    </label>
    <label class="inline">
      <input
        type="checkbox"
        bind:checked={() => !!table.save?.halfDamage, (halfDamage) => setSave({ halfDamage })}
      />
      or half the damage, if higher
    </label>
  {/if}
</div>
{#if table.rows.some(({ ailment }) => ailment.worse)}
  <div class="row">
    <span class="eyebrow">Repeats</span>
    <label class="inline">
      <input
        type="checkbox"
        bind:checked={() => !!table.repeatWorsens, (repeatWorsens) => set({ repeatWorsens })}
      />
      The same result again brings on its worse stage
    </label>
  </div>
{/if}

<style>
  .row {
    column-gap: 14px;
  }
  .eyebrow {
    width: 76px;
  }
  .call {
    margin-left: 90px;
    color: var(--gold);
    font-size: 13px;
  }
  .types {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 4px 16px;
    margin-bottom: 8px;
  }
</style>
