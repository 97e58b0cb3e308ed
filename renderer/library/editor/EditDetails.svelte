<script lang="ts">
  import { crText, raisedCr } from '@shared/rules/challenge';
  import { abilityBonus, injuryDie, saveBonus } from '@shared/rules/statistics';
  import type { StatBlock } from '@shared/schema/stat-block';
  import { abilities, abilityNames, featureSections, movements, sizes } from '@shared/vocabulary';
  import { capital, ordinal, signed } from '@shared/words';
  import { current } from '../../current.svelte';
  import { sectionNames } from '../sections';
  import { newFeature } from './form';
  import type { Form } from './form';
  import { dieOptions, levelOptions, optionsOf } from './options';
  import AddButton from './AddButton.svelte';
  import EditFeature from './EditFeature.svelte';
  import Field from './Field.svelte';
  import RemoveButton from './RemoveButton.svelte';
  import EditEffects from './EditEffects.svelte';

  let { form = $bindable(), stats }: { form: Form; stats: StatBlock } = $props();

  const recoveryOptions = $derived(
    Array.from({ length: 10 }, (_, recoveryUses) => {
      const cr = raisedCr({ ...stats, recoveryUses });
      const change =
        cr === null || stats.cr === null ? '' : `: CR ${crText(stats.cr)} → ${crText(cr)}`;
      return [`${recoveryUses}`, recoveryUses ? `${recoveryUses}/day${change}` : 'None'] as const;
    }),
  );
  const usualDie = $derived.by(() => {
    const { injuryDie: _, ...unchosen } = stats;
    return injuryDie(unchosen);
  });
</script>

<details>
  <summary>Traits and actions <span class="note">{form.features.length || ''}</span></summary>
  <div class="stack">
    {#each form.features as row, at (row)}
      <EditFeature
        bind:features={form.features}
        bind:row={() => row, (changed) => (form.features[at] = changed)}
        {at}
        {stats}
      />
    {/each}
    <div class="row">
      {#each featureSections as section (section)}
        <AddButton
          what={sectionNames[section]}
          onclick={() => form.features.push(newFeature(section))}
        />
      {/each}
    </div>
    {#if stats.legendaryActions || form.legendaryActions}
      <div class="row">
        <Field
          label="Legendary actions per round"
          path="legendaryActions"
          width={190}
          placeholder={stats.legendaryActions}
          bind:value={form.legendaryActions}
        />
      </div>
    {/if}
  </div>
</details>

<details>
  <summary>Saves, skills and speed</summary>
  <div class="stack">
    <div class="row">
      {#each abilities as ability (ability)}
        <Field
          label="{capital(ability)} save"
          path="saves.{ability}"
          width={84}
          placeholder={signed(saveBonus(stats, ability))}
          bind:value={form.saves[ability]}
        />
      {/each}
    </div>
    <div class="row">
      <Field
        label="Skills"
        path="skills"
        placeholder="e.g. Perception +4, Stealth +6"
        bind:value={form.skills}
      />
      <Field
        label="Initiative"
        path="initiative"
        width={84}
        placeholder={signed(abilityBonus(stats, 'dex'))}
        bind:value={form.initiative}
      />
      <Field
        label="Proficiency"
        path="proficiency"
        width={84}
        placeholder={signed(stats.proficiency)}
        bind:value={form.proficiency}
      />
    </div>
    <div class="row">
      {#each movements as way (way)}
        <Field
          label="{capital(way)}, ft"
          path="speeds.{way}"
          width={84}
          assumed={way === 'walk' && stats.assumed.includes('speed')}
          placeholder={stats.speeds[way]}
          bind:value={form.speeds[way]}
        />
      {/each}
      <label class="inline hover"><input type="checkbox" bind:checked={form.hover} />Hovers</label>
    </div>
  </div>
</details>

<details>
  <summary>Defenses</summary>
  <div class="stack">
    <Field
      label="Resistances"
      path="resistances"
      placeholder="e.g. cold; slashing from nonmagical attacks that aren't silvered"
      bind:value={form.resistances}
    />
    <Field label="Damage immunities" path="immunities" bind:value={form.immunities} />
    <div class="row">
      <Field label="Vulnerabilities" path="vulnerabilities" bind:value={form.vulnerabilities} />
      <Field
        label="Condition immunities"
        path="conditionImmunities"
        bind:value={form.conditionImmunities}
      />
    </div>
    <div class="row">
      <Field
        label="Other defenses (shown, not applied)"
        path="defenseNote"
        bind:value={form.defenseNote}
      />
      <Field
        label="Armor"
        path="acNote"
        placeholder="e.g. chain mail, shield"
        bind:value={form.acNote}
      />
    </div>
  </div>
</details>

<details>
  <summary>Class features and lasting effects</summary>
  <EditEffects bind:form {stats} />
</details>

<details>
  <summary>Spell slots</summary>
  <div class="row">
    {#each form.spellSlots, at (at)}
      <Field
        label={ordinal(at + 1)}
        of="the spell slots"
        path="spellSlots.{at}"
        width={38}
        placeholder={stats.spellSlots[at] ?? 0}
        bind:value={() => form.spellSlots[at] ?? '', (count) => (form.spellSlots[at] = count)}
      />
    {/each}
    <Field
      label="Spellcasting ability"
      options={[['', 'From the text'], ...Object.entries(abilityNames)]}
      bind:value={form.spellAbility}
    />
  </div>
</details>

<details>
  <summary>Injuries: Recovery, injury die and level triggers</summary>
  <div class="stack">
    <div class="row">
      <Field label="Recovery trait" options={recoveryOptions} bind:value={form.recoveryUses} />
      <Field
        label="Injury die"
        options={[['', `Its commonest hit die, d${usualDie}`], ...dieOptions]}
        bind:value={form.injuryDie}
      />
    </div>
    {#each form.triggers as row, at (row)}
      {const of = $derived(`trigger ${at + 1}`)}
      <div class="row">
        <Field label="Reminder" {of} bind:value={row.note} />
        <Field
          label="Level"
          {of}
          width={108}
          options={levelOptions(current.rules)}
          bind:value={row.level}
        />
        <Field label="Heals" {of} path="triggers.{at}.heal" width={70} bind:value={row.heal} />
        <Field label="Condition" {of} width={104} bind:value={row.condition} />
        <RemoveButton what={of} onclick={() => form.triggers.splice(at, 1)} />
      </div>
    {/each}
    <div class="row">
      <AddButton
        what="Level trigger"
        onclick={() => form.triggers.push({ level: 'wounded', note: '', heal: '', condition: '' })}
      />
      <span class="note">Fires once between long rests, when damage takes it to that level.</span>
    </div>
  </div>
</details>

<details>
  <summary>Description and notes</summary>
  <div class="stack">
    <div class="row">
      <Field label="Size" width={120} options={optionsOf(sizes)} bind:value={form.size} />
      <Field
        label={form.kind === 'character' ? 'Species' : 'Type'}
        path="type"
        bind:value={form.type}
      />
      <Field label="Alignment" path="alignment" bind:value={form.alignment} />
      <Field label="Source" path="source" bind:value={form.source} />
    </div>
    <div class="row">
      <Field label="Senses" path="senses" bind:value={form.senses} />
      <Field label="Languages" path="languages" bind:value={form.languages} />
    </div>
    <Field label="Notes" path="notes" lines={3} bind:value={form.notes} />
  </div>
</details>

<style>
  details {
    border-top: 1px solid var(--rule);
  }
  details[open] {
    padding-bottom: 12px;
  }
  summary {
    padding: 8px 0;
    font: 700 16px/1.2 var(--serif);
    cursor: pointer;
  }
  summary::marker {
    color: var(--accent);
    font-size: 12px;
  }
  summary .note {
    font: 12px var(--sans);
  }
  .hover {
    height: 30px;
  }
</style>
