<script lang="ts">
  import EffectList from '../effects/EffectList.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { current, run } from '../current.svelte';

  const effects = $derived(current.rules.effects ?? []);
</script>

<div class="stack">
  <h2>Your own effects</h2>
  <p class="soft">
    Give one in a fight by typing a dot and its name, as you would <b>.bless</b> or <b>.rage</b>.
    One with the name of a built-in effect takes its place. Those who bear it already keep it as it
    was.
  </p>
  <EffectList
    {effects}
    onchange={(changed) => run({ type: 'setRules', rules: { effects: changed } })}
  >
    {#snippet more({ rounds = 0, concentration }, change)}
      <span class="note">Rounds, or 0 until removed</span>
      <NumberField
        small
        label="Rounds"
        value={rounds}
        min={0}
        max={99_999}
        onchange={(count) => change({ rounds: count || undefined })}
      />
      <label class="inline">
        <input
          type="checkbox"
          checked={!!concentration}
          onchange={({ currentTarget }) => change({ concentration: currentTarget.checked })}
        />
        Needs concentration
      </label>
    {/snippet}
  </EffectList>
</div>
