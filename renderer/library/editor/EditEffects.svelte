<script lang="ts">
  import EffectList from '../../effects/EffectList.svelte';
  import { assumptionsOf } from '@shared/rules/effects/assumed';
  import type { StatBlock } from '@shared/schema/stat-block';
  import { current } from '../../current.svelte';
  import type { Form } from './form';

  let { form = $bindable(), stats }: { form: Form; stats: StatBlock } = $props();

  const assumptions = $derived(assumptionsOf(stats, current.rules?.edition === '2024'));
</script>

<div class="stack">
  {#each assumptions as { id, name, text, on } (id)}
    <label class="inline">
      <input
        type="checkbox"
        checked={on}
        onchange={({ currentTarget }) => (form.switches[id] = currentTarget.checked)}
      />
      <span>{name} <span class="note">{text}.</span></span>
    </label>
  {/each}
  <p class="note">A feat or a magic item that changes its numbers for good is an effect.</p>
  <EffectList effects={form.effects} onchange={(effects) => (form.effects = effects)} />
</div>

<style>
  label {
    align-items: baseline;
    white-space: normal;
  }
</style>
