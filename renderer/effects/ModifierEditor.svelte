<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import ModifierFields from './ModifierFields.svelte';
  import type { Modifier } from '@shared/schema/modifier';
  import { modifierText } from '@shared/tables/modifier-text';

  interface Props {
    modifiers: Modifier[];
    onchange: (modifiers: Modifier[]) => void;
    /** They belong to a condition or an effect, which a modifier can end. A wound or a feat is none. */
    endable?: boolean;
  }

  const { modifiers, onchange, endable = false }: Props = $props();
</script>

<div class="modifiers">
  {#each modifiers as modifier, index (index)}
    <div class="modifier" role="group" aria-label="Modifier {index + 1}">
      <div class="fields">
        <ModifierFields
          {modifier}
          {endable}
          onchange={(next) => onchange(modifiers.with(index, next))}
        />
      </div>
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
    onclick={() => onchange([...modifiers, { kind: 'disadvantage', on: 'attacks' }])}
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
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 4px;
  }
  .modifier + .modifier {
    padding-top: 4px;
    border-top: 1px dotted var(--rule);
  }
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
  }
  .fields > :global(input) {
    min-height: 24px;
    padding: 0 6px;
    font-size: 12.5px;
  }
  .add {
    justify-self: start;
    color: var(--accent);
  }
</style>
