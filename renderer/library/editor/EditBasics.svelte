<script lang="ts">
  import type { AssumedField, StatBlock } from '@shared/schema/stat-block';
  import { hitDieByClass } from '@shared/tables/classes';
  import { abilities, abilityNames } from '@shared/vocabulary';
  import { capital } from '@shared/words';
  import AddButton from './AddButton.svelte';
  import Field from './Field.svelte';
  import type { Form } from './form';
  import { crOptions, dieOptions } from './options';
  import RemoveButton from './RemoveButton.svelte';

  let { form = $bindable(), stats }: { form: Form; stats: StatBlock } = $props();

  const id = $props.id();
  const assumed = (field: AssumedField) => stats.assumed.includes(field);
  const kinds = [
    ['monster', 'Monster'],
    ['npc', 'Recurring NPC'],
    ['character', 'Character'],
  ] as const;

  /** Hit dice that follow several classes show as one row. */
  const following = $derived(form.hitDice.length === 1 && stats.hitDice.length > 1);

  function addHitDice() {
    const rows = stats.hitDice.map(({ count, die }) => ({ count: `${count}`, die: `${die}` }));
    form.hitDice = following ? rows : [...rows, { count: '', die: '' }];
  }
</script>

<div class="basics stack">
  <div class="row">
    <Field label="Name" path="name" bind:value={form.name} />
    <Field
      label="Hit points"
      path="maxHp"
      width={128}
      assumed={assumed('maxHp')}
      placeholder={stats.maxHp}
      bind:value={form.maxHp}
    />
    <Field
      label="AC"
      path="ac"
      width={102}
      assumed={assumed('ac')}
      placeholder={stats.ac}
      bind:value={form.ac}
    />
  </div>

  {#each form.classes as row, at (row)}
    <div class="row">
      <Field
        label="Class"
        of={at ? `class ${at + 1}` : ''}
        path="classes.{at}.name"
        list={id}
        bind:value={row.name}
      />
      <Field
        label="Level"
        of={at ? `class ${at + 1}` : ''}
        path="classes.{at}.level"
        width={70}
        placeholder="1"
        bind:value={row.level}
      />
      <RemoveButton what="class {at + 1}" onclick={() => form.classes.splice(at, 1)} />
    </div>
  {/each}
  <datalist {id}>
    {#each hitDieByClass.keys() as name (name)}<option value={capital(name)}></option>{/each}
  </datalist>

  {#each form.hitDice as row, at (row)}
    {const of = $derived(at ? `row ${at + 1}` : '')}
    <div class="row">
      <Field
        label="Hit dice"
        {of}
        path="hitDice.{at}.count"
        width={128}
        assumed={!at && assumed('hitDiceCount')}
        placeholder={following
          ? stats.hitDice.map(({ count, die }) => `${count}d${die}`).join(' + ')
          : stats.hitDice[at]?.count}
        bind:value={row.count}
      />
      <Field
        label="Hit die"
        {of}
        path="hitDice.{at}.die"
        width={128}
        assumed={!at && assumed('hitDieSize')}
        options={[
          [
            '',
            at
              ? 'Choose'
              : stats.classes.length && !assumed('hitDieSize')
                ? 'By class'
                : `Guess${row.die ? '' : `: d${stats.hitDice[0]?.die}`}`,
          ],
          ...dieOptions,
        ]}
        bind:value={row.die}
      />
      {#if at}
        <RemoveButton what="row {at + 1} of hit dice" onclick={() => form.hitDice.splice(at, 1)} />
      {:else}
        <Field label="Kind" options={kinds} bind:value={form.kind} />
        {#if form.kind !== 'character'}
          <Field
            label="CR"
            width={102}
            options={[['', 'Unknown'], ...crOptions]}
            bind:value={form.cr}
          />
        {/if}
      {/if}
    </div>
  {/each}

  <div class="row abilities">
    {#each abilities as ability (ability)}
      <Field
        label={abilityNames[ability]}
        path="abilities.{ability}"
        width={84}
        assumed={assumed(ability)}
        placeholder={stats.abilities[ability]}
        bind:value={form.abilities[ability]}
      />
    {/each}
  </div>

  <div class="row">
    <AddButton what="Class" onclick={() => form.classes.push({ name: '', level: '' })} />
    <AddButton what="Other hit dice" onclick={addHitDice} />
    <span class="note">A dashed field is assumed until you type in it.</span>
  </div>
</div>

<style>
  .abilities {
    justify-content: space-between;
  }
</style>
