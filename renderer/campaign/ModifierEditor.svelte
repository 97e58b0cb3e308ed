<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Modifier } from '@shared/schema/modifier';
  import { modifierText } from '@shared/tables/modifiers';
  import { conditionNames, damageTypes, flagNames, rollScopeNames } from '@shared/vocabulary';
  import { asKind, modifierKinds } from './modifier-kinds';
  import NumberField from './NumberField.svelte';

  interface Props {
    modifiers: Modifier[];
    onchange: (modifiers: Modifier[]) => void;
  }

  const { modifiers, onchange }: Props = $props();

  const named = (words: readonly string[]) => words.map((word): [string, string] => [word, word]);

  /** The one field of a modifier that is picked from a list. */
  function choiceOf(modifier: Modifier) {
    const choice = (field: string, label: string, value: string, options: [string, string][]) => ({
      field,
      label,
      value,
      options,
    });
    if ('on' in modifier) return choice('on', 'Rolls', modifier.on, Object.entries(rollScopeNames));
    if ('type' in modifier) return choice('type', 'Damage type', modifier.type, named(damageTypes));
    if ('name' in modifier)
      return choice('name', 'Condition', modifier.name, named(conditionNames));
    if ('flag' in modifier)
      return choice('flag', 'Effect', modifier.flag, Object.entries(flagNames));
    return null;
  }
</script>

<div class="modifiers">
  {#each modifiers as modifier, index (index)}
    {const choice = $derived(choiceOf(modifier))}
    {const replace = $derived((next: Modifier) => onchange(modifiers.with(index, next)))}
    <div class="modifier" role="group" aria-label="Modifier {index + 1}">
      <select
        class="small"
        aria-label="Kind"
        value={modifier.kind}
        onchange={({ currentTarget }) =>
          replace(asKind(modifier, currentTarget.value as Modifier['kind']))}
      >
        {#each Object.entries(modifierKinds) as [kind, { label }] (kind)}
          <option value={kind}>{label}</option>
        {/each}
      </select>
      {#if 'value' in modifier}
        <NumberField
          small
          label="Amount"
          value={modifier.value}
          min={modifier.kind === 'bonus' ? -100 : 0}
          max={modifier.kind === 'bonus' ? 100 : 999}
          onchange={(value) => replace({ ...modifier, value })}
        />
        {#if modifier.kind === 'speedPenalty'}<span class="note">ft</span>{/if}
      {/if}
      {#if choice}
        <select
          class="small choice"
          aria-label={choice.label}
          value={choice.value}
          onchange={({ currentTarget }) =>
            replace({ ...modifier, [choice.field]: currentTarget.value })}
        >
          {#each choice.options as [value, text] (value)}<option {value}>{text}</option>{/each}
        </select>
      {/if}
      <button
        type="button"
        class="quiet small icon"
        aria-label="Remove {modifierText(modifier)}"
        onclick={() => onchange(modifiers.toSpliced(index, 1))}
      >
        <X size={14} />
      </button>
    </div>
  {/each}
  <button
    type="button"
    class="quiet small add"
    onclick={() => onchange([...modifiers, modifierKinds.disadvantage.fresh])}
  >
    <Plus size={14} />Add a modifier
  </button>
</div>

<style>
  .modifiers {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .modifier {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .modifier > :global(:not(.choice)) {
    flex: none;
  }
  .choice {
    width: 200px;
    text-overflow: ellipsis;
  }
  .add {
    justify-self: start;
    color: var(--accent);
  }
</style>
