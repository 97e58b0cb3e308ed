<script lang="ts">
  import { drainEnds } from '@shared/prose/activities/activity-text';
  import { capital } from '@shared/words';
  import AddButton from '../browse/AddButton.svelte';
  import { effectForm, type OutcomeForm } from './activity-form';
  import Field from './Field.svelte';
  import RemoveButton from './RemoveButton.svelte';

  interface Props {
    outcome: OutcomeForm;
    /** Of the damage field: "Damage on a hit". */
    label: string;
    of: string;
    path: string;
    /** There is a save that an effect's bearer could repeat. */
    saves: boolean;
  }

  let { outcome = $bindable(), label, of, path, saves }: Props = $props();

  const moments: [string, string][] = [
    ['start target', 'Target’s turn starts'],
    ['end target', 'Target’s turn ends'],
    ['start source', 'User’s turn starts'],
    ['end source', 'User’s turn ends'],
  ];
  const drains = Object.entries(drainEnds).map(([key, words]) => [key, capital(words)] as const);
</script>

<div class="row">
  <Field {label} {of} path="{path}.damage" placeholder="None" bind:value={outcome.damage} />
  <Field
    label="Lowers the maximum"
    {of}
    width={150}
    options={[['', 'No'], ...drains]}
    bind:value={outcome.drain}
  />
  <AddButton what="Effect" onclick={() => outcome.effects.push(effectForm({ name: '' }))} />
</div>
{#each outcome.effects as effect, at (effect)}
  {const line = $derived(`effect ${at + 1} of ${of}`)}
  {const here = $derived(`${path}.effects.${at}`)}
  <div class="effect stack">
    <div class="row">
      <Field
        label="Condition or effect"
        of={line}
        path="{here}.name"
        placeholder="poisoned"
        bind:value={effect.name}
      />
      <Field
        label="Ends"
        of={line}
        width={170}
        options={[['', 'When removed'], ['rounds', 'After some rounds'], ...moments]}
        bind:value={effect.lasts}
      />
      {#if effect.lasts === 'rounds'}
        <Field
          label="Rounds"
          of={line}
          path="{here}.rounds"
          width={60}
          placeholder="1"
          bind:value={effect.rounds}
        />
      {/if}
      <Field
        label="Escape DC"
        of={line}
        path="{here}.escape"
        width={70}
        bind:value={effect.escape}
      />
      <RemoveButton what={line} onclick={() => outcome.effects.splice(at, 1)} />
    </div>
    <div class="row">
      <Field label="Meanwhile also" of={line} path="{here}.with" bind:value={effect.with} />
      <Field label="Damage each turn" of={line} path="{here}.ongoing" bind:value={effect.ongoing} />
      {#if effect.ongoing.trim()}
        <Field label="When" of={line} width={170} options={moments} bind:value={effect.ongoingAt} />
      {/if}
      {#if saves}
        <label class="row">
          <input type="checkbox" bind:checked={effect.repeats} />Saves each turn
        </label>
      {/if}
    </div>
  </div>
{/each}

<style>
  .effect {
    gap: 4px;
    padding-left: 10px;
    border-left: 2px solid var(--rule);
  }
  label {
    min-height: 28px;
  }
</style>
