<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { lingeringAfter } from '@shared/rules/encounter/lingering';
  import type { Lingering } from '@shared/rules/encounter/lingering';
  import type { Encounter } from '@shared/schema/encounter';
  import { current, run } from '../current.svelte';
  import { provideActions } from '../ui/actions.svelte';

  const { encounter }: { encounter: Encounter } = $props();

  const titles = {
    effect: 'End these effects',
    summons: 'Dismiss these summons, or they join the next fight',
    foes: 'Fled or gave up: count the XP',
  };

  const items = $derived(lingeringAfter(current.campaign, encounter));
  const changed = new SvelteMap<string, boolean>();
  const isTicked = ({ key, ticked }: Lingering) => changed.get(key) ?? ticked;
  const settle = () =>
    run({ type: 'settleLingering', keys: items.filter(isTicked).map(({ key }) => key) });

  provideActions(() => [
    {
      id: 'encounter.settle',
      label: 'Settle what lingers after the fight',
      group: 'Encounter',
      key: 'Enter',
      disabled: items.length === 0,
      run: settle,
    },
  ]);
</script>

{#if items.length}
  <form
    class="card stack"
    aria-label="Still lingering"
    onsubmit={(event) => (event.preventDefault(), settle())}
  >
    <h3 class="eyebrow">Still lingering</h3>
    {#each Map.groupBy(items, ({ kind }) => kind) as [kind, alike] (kind)}
      <fieldset>
        <legend>{titles[kind]}</legend>
        {#each alike as item (item.key)}
          <label class="inline">
            <input
              type="checkbox"
              bind:checked={() => isTicked(item), (on) => changed.set(item.key, on)}
            />
            {item.text}
            <span class="note clip">{item.note}</span>
          </label>
        {/each}
      </fieldset>
    {/each}
    <div class="row">
      <button class="primary">Settle these <kbd aria-hidden="true">Enter</kbd></button>
      <span class="note">What is not ticked stays as it is.</span>
    </div>
  </form>
{/if}

<style>
  form {
    gap: 8px;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(270px, 1fr));
    gap: 2px 12px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
    font-weight: 600;
  }
  label {
    min-width: 0;
    white-space: nowrap;
  }
</style>
