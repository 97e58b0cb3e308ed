<script lang="ts">
  import type { Leaf } from '../model';
  import Column from './Column.svelte';
  import Logo from './Logo.svelte';

  const { leaf }: { leaf: Leaf } = $props();
  const { title, subtitle, credits } = $derived(leaf.part);

  // Columns in reading order are the cover, the three inside, the flap that folds in, and the back.
  const [cover, flap, back] = [0, 4, 5];
  const sides = { outside: [flap, back, cover], inside: [1, 2, 3] };
</script>

{#each Object.entries(sides) as [side, panels] (side)}
  <div class="page">
    <div class="paper trifold {side}">
      {#each panels as index (index)}
        <div class="panel">
          {#if index === cover}
            <div class="brand">
              <Logo />
              <div>
                <h1>Injury tracker</h1>
                <p>{leaf.continued ? `${title}, continued` : subtitle || 'Woundkeeper'}</p>
              </div>
            </div>
          {/if}
          <Column {leaf} {index} />
          {#if index === flap}
            <p class="small">
              Print on both sides, flip on the short edge. Fold this panel in first.
            </p>
          {:else if index === back}
            <p class="small">{credits.join(' ')} Made with Woundkeeper.</p>
          {/if}
        </div>
      {/each}
      <i class="fold first"></i><i class="fold second"></i>
    </div>
  </div>
{/each}
