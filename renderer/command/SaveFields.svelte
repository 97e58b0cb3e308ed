<script lang="ts">
  import { abilities, abilityNames } from '@shared/vocabulary';
  import type { Ability } from '@shared/vocabulary';

  interface Save {
    ability: Ability;
    dc: number;
  }

  const { save, onchange }: { save: Save; onchange: (save: Save) => void } = $props();
</script>

<select
  class="small"
  aria-label="Saving throw"
  value={save.ability}
  onchange={({ currentTarget }) => onchange({ ...save, ability: currentTarget.value as Ability })}
>
  {#each abilities as ability (ability)}<option value={ability}>
      {abilityNames[ability]}
    </option>{/each}
</select>
<label class="inline">
  DC
  <input
    class="small"
    type="number"
    min="1"
    max="99"
    value={save.dc}
    oninput={({ currentTarget }) =>
      onchange({ ...save, dc: currentTarget.valueAsNumber || save.dc })}
  />
</label>
