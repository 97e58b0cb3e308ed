<script lang="ts">
  import { abilityNames } from '@shared/vocabulary';
  import AddButton from '../browse/AddButton.svelte';
  import { partForm, type ActivityForm } from './activity-form';
  import EditOutcome from './EditOutcome.svelte';
  import Field from './Field.svelte';
  import RemoveButton from './RemoveButton.svelte';

  interface Props {
    way: ActivityForm;
    of: string;
    path: string;
    /** The stat block's other features, which a Multiattack's parts can use. */
    others: string[];
    onremove: () => void;
  }

  let { way = $bindable(), of, path, others, onremove }: Props = $props();

  const reaches = Object.entries({
    '': 'None',
    melee: 'Melee',
    ranged: 'Ranged',
    either: 'Melee or ranged',
  });
  const rolls = $derived(
    way.reach || way.ability || way.hit.damage || way.heal || way.hit.effects.length,
  );
</script>

<div class="way stack" role="group" aria-label={of}>
  <div class="row">
    <Field label="Choice" {of} placeholder="The usual one" bind:value={way.label} />
    {#if !way.parts.length}
      <Field label="Attack" {of} width={150} options={reaches} bind:value={way.reach} />
      {#if way.reach}
        <Field
          label="To hit"
          {of}
          path="{path}.bonus"
          width={50}
          placeholder="+0"
          bind:value={way.bonus}
        />
      {/if}
    {/if}
    <RemoveButton what={of} onclick={onremove} />
  </div>
  {#each way.parts as part, at (part)}
    {const line = $derived(`part ${at + 1} of ${of}`)}
    <div class="row">
      <Field
        label="Times"
        of={line}
        path="{path}.parts.{at}.count"
        width={50}
        bind:value={part.count}
      />
      <Field
        label="Feature"
        of={line}
        path="{path}.parts.{at}.feature"
        options={others.map((name) => [name, name])}
        bind:value={part.name}
      />
      <RemoveButton what={line} onclick={() => way.parts.splice(at, 1)} />
    </div>
  {:else}
    <EditOutcome
      label={way.reach ? 'Damage on a hit' : 'Damage with no roll'}
      {of}
      path="{path}.hit"
      saves={false}
      bind:outcome={way.hit}
    />
    <div class="row">
      <Field
        label="Save"
        {of}
        width={124}
        options={[['', 'None'], ...Object.entries(abilityNames)]}
        bind:value={way.ability}
      />
      {#if way.ability}
        <Field label="DC" {of} path="{path}.dc" width={44} bind:value={way.dc} />
        <Field
          label="On a success"
          {of}
          width={124}
          options={Object.entries({ none: 'No damage', half: 'Half damage' })}
          bind:value={way.onSuccess}
        />
      {/if}
    </div>
    {#if way.ability}
      <EditOutcome
        label="Damage on a failure"
        of="the save of {of}"
        path="{path}.failure"
        saves
        bind:outcome={way.failure}
      />
    {/if}
    <div class="row">
      <Field label="Heals" {of} path="{path}.heal" bind:value={way.heal} />
      <Field label="Temporary hit points" {of} path="{path}.tempHp" bind:value={way.tempHp} />
      <label class="row"><input type="checkbox" bind:checked={way.magical} />Magical</label>
    </div>
  {/each}
  {#if others[0] && !rolls}
    {const name = $derived(others[0])}
    <div>
      <AddButton
        what="Multiattack part"
        onclick={() => way.parts.push(partForm({ name, count: 1 }))}
      />
    </div>
  {/if}
</div>

<style>
  .way {
    gap: 6px;
    padding: 8px 0 4px;
    border-top: 1px solid var(--rule);
  }
  label {
    min-height: 28px;
  }
</style>
