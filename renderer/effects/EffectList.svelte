<script lang="ts" generics="Effect extends LastingEffect">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import TextField from '../ui/TextField.svelte';
  import ModifierEditor from './ModifierEditor.svelte';
  import type { LastingEffect } from '@shared/schema/modifier';

  interface Props {
    effects: Effect[];
    onchange: (effects: (Effect | LastingEffect)[]) => unknown;
    /** More fields, beside an effect's name. */
    more?: Snippet<[Effect, (changes: Partial<Effect>) => unknown]>;
  }

  const { effects, onchange, more }: Props = $props();

  function append() {
    const taken = (name: string) => effects.some((effect) => effect.name === name);
    let count = effects.length + 1;
    while (taken(`Effect ${count}`)) count++;
    onchange([
      ...effects,
      { name: `Effect ${count}`, modifiers: [{ kind: 'add', on: 'ac', value: 1 }] },
    ]);
  }
</script>

{#each effects as effect, index (index)}
  {const change = $derived((changes: object) =>
    onchange(effects.with(index, { ...effect, ...changes })),
  )}
  <div class="card stack" role="group" aria-label={effect.name}>
    <div class="row">
      <TextField
        label="Name of the effect"
        value={effect.name}
        maxlength={200}
        onchange={(name) => change({ name })}
      />
      {@render more?.(effect, change)}
      <span class="grow"></span>
      <button
        type="button"
        class="quiet small danger"
        onclick={() => onchange(effects.toSpliced(index, 1))}
      >
        Remove
      </button>
    </div>
    <ModifierEditor modifiers={effect.modifiers} onchange={(modifiers) => change({ modifiers })} />
  </div>
{/each}
<div>
  <button type="button" class="small" onclick={append}><Plus size={14} />New effect</button>
</div>
